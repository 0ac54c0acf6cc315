/** Levels and game.dat are read with the databases. */
import { join } from "node:path";
import { assertSameFindings } from "./designs";
import { TOP, openFolder, pageTest, shows } from "./harness";

pageTest("levels and game.dat give the command's findings, with their places", async (page) => {
  const folder = join(TOP, "testdata/events");
  await openFolder(page, folder);
  await assertSameFindings(page, folder);
  await shows(page.locator(".finding"), /square \(9,1\), Add NPC event 4/);
});

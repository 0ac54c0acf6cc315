/** Why what the user chose gave nothing to check. */
import type { Report } from "../engine/answers";
import { Refusal } from "../text/refusal";
import { fileName } from "../text/words";
import type { Source } from "./source";
import { isZip } from "./zip";

const ARCHIVE = /\.(7z|rar|tar|gz|tgz|bz2|xz|cab|lzh|arj)$/i;
const RECORD = /^\s*\\\(BEGIN\)/im;

export function whyEmpty({ paths, files, type }: Source, { notices, designs }: Report): Refusal {
  if (notices.length > 0)
    return new Refusal(
      designs[0]?.unchecked ?? "That could not be opened.",
      notices.map(({ text }) => text),
    );
  const named = (path: string) => `\`${fileName(path)}\``;
  const [zip, otherZip] = paths.filter(isZip);
  if (zip && type === "zip")
    return new Refusal(`That zip holds another, ${named(zip)}. Unpack it, and open that one.`);
  if (zip && otherZip)
    return new Refusal(
      `There are several zips, such as ${named(zip)} and ${named(otherZip)}. Open one at a time.`,
    );
  const archive = paths.find((path) => ARCHIVE.test(path));
  if (archive)
    return new Refusal(
      `This page cannot unpack ${named(archive)}, only a zip. Unpack it, and open the design's folder.`,
    );
  const [fragment] =
    [...files].find(([, bytes]) => RECORD.test(new TextDecoder().decode(bytes))) ?? [];
  if (fragment)
    return new Refusal(
      `The file ${named(fragment)} looks like a fragment: it has records, but does not say of which ` +
        "database. Open the design's folder, or paste the file's text.",
    );
  return new Refusal(
    "There are no Dungeon Craft databases in that. Choose a design's folder, " +
      "or files such as `classes.txt` and `races.dat`.",
  );
}

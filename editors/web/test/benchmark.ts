/** Times a fresh page from the choice of the folder $DESIGN to its findings on the screen. */
import { openFolder, pageTest, setting } from "./harness";

const RUNS = 9;

pageTest("the time to findings", async (page) => {
  const times: number[] = [];
  while (times.length < RUNS) {
    await page.reload();
    const timer = await page.evaluateHandle(() => ({
      elapsed: new Promise<number>((resolve) =>
        addEventListener(
          "change",
          ({ timeStamp }) => {
            const look = () => {
              if (document.querySelector(".findings-view"))
                setTimeout(() => resolve(performance.now() - timeStamp));
              else requestAnimationFrame(look);
            };
            look();
          },
          { capture: true },
        ),
      ),
    }));
    await openFolder(page, setting("DESIGN"));
    times.push(Math.round(await timer.evaluate(({ elapsed }) => elapsed)));
  }
  console.log(`In milliseconds, the first run first: ${times.join(", ")}`);
});

import type { Cell, Named, Roster } from "../../engine/play-answers";
import type { Session } from "../../state/session";
import { capitalised, count } from "../../text/words";
import { Icon } from "../icon";
import { useAnswer } from "../use-answer";
import type { Choice } from "./choice";
import { GameName } from "./game-name";

/** Searching reaches the rest. */
export const MOST_ROWS = 150;
const MOST_COLUMNS = 30;

interface Props {
  session: Session;
  roster: Roster;
  classes: Named[];
  races: Named[];
  choice: Choice;
  choose: (choice: Choice) => void;
}

export function standingOf({ offered, playable }: Cell): "offered" | "unplayable" | "withheld" {
  return playable ? "offered" : offered ? "unplayable" : "withheld";
}

function Verdict({ cell: { playable, verdict, level_caps } }: { cell: Cell }) {
  const caps = Object.values(level_caps);
  if (!playable) return <span class="reason">{verdict.replaceAll("-", " ")}</span>;
  return (
    <>
      <Icon name="tick" />
      <span class="unseen">offered</span>
      {caps.some((cap) => cap !== null) && caps.map((cap) => cap ?? "∞").join("/")}
    </>
  );
}

function moveFocus(event: KeyboardEvent, table: HTMLTableElement): void {
  const cell = (event.target as Element).closest<HTMLTableCellElement>("td, th");
  const row = cell?.closest("tr");
  if (!cell || !row) return;
  const [y, x] = [row.rowIndex, cell.cellIndex];
  const moves: Record<string, [number, number]> = {
    ArrowUp: [y - 1, x],
    ArrowDown: [y + 1, x],
    ArrowLeft: [y, x - 1],
    ArrowRight: [y, x + 1],
    Home: [y, 0],
    End: [y, row.cells.length - 1],
  };
  const move = moves[event.key];
  if (!move) return;
  event.preventDefault();
  table.rows[move[0]]?.cells[move[1]]?.querySelector("button")?.focus();
}

export function Grid({ session, roster, choice, choose, ...all }: Props) {
  const wanted = {
    classes: all.classes.slice(0, MOST_ROWS),
    races: all.races.slice(0, MOST_COLUMNS),
  };
  const rows = wanted.classes.map(({ index }) => index);
  const columns = wanted.races.map(({ index }) => index);
  // Names and cells change together, so that no cell is ever drawn under the wrong name.
  const { value } = useAnswer(
    async () => ({
      ...wanted,
      cells: await session.ask("cells", session.design.peek(), rows, columns),
    }),
    [roster, rows.join(), columns.join()],
  );
  if (!value) return null;

  const { classes, races, cells } = value;
  const chosen = "class" in choice ? choice : undefined;
  const isInSight =
    classes.some(({ index }) => index === chosen?.class) &&
    (chosen?.race === undefined || races.some(({ index }) => index === chosen.race));
  const tabStop = isInSight ? chosen : { class: classes[0]?.index, race: undefined };
  const button = (row: Named, race?: number) => ({
    tabIndex: tabStop?.class === row.index && tabStop.race === race ? 0 : -1,
    "aria-current": chosen?.class === row.index && chosen.race === race,
    onFocus: () => choose({ class: row.index, race }),
    onClick: () => choose({ class: row.index, race }),
  });
  const leftOut = [
    all.classes.length > MOST_ROWS && count(all.classes.length - MOST_ROWS, "class", "classes"),
    all.races.length > MOST_COLUMNS && count(all.races.length - MOST_COLUMNS, "race"),
  ].filter(Boolean);

  return (
    <>
      <table class="grid" onKeyDown={(event) => moveFocus(event, event.currentTarget)}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Class</span>
            </th>
            {races.map((race) => (
              <th scope="col" title={race.name}>
                <GameName named={race} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {classes.map((row, y) => (
            <tr key={row.index}>
              <th scope="row">
                <button class="bare" title={row.name} {...button(row)}>
                  <GameName named={row} />
                </button>
              </th>
              {cells[y]?.map((cell, x) => (
                <td>
                  {cell && (
                    <button
                      class={`cell ${standingOf(cell)}`}
                      title={capitalised(cell.explanation)}
                      {...button(row, races[x]?.index)}
                    >
                      <Verdict cell={cell} />
                    </button>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet legend">
        Names are drawn as the game draws them.
        {races.length > 0 && " A number is the highest level allowed, for each baseclass."}
        {leftOut.length > 0 && ` Search to see the other ${leftOut.join(" and ")}.`}
      </p>
    </>
  );
}

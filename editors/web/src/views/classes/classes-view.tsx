import { useState } from "preact/hooks";
import type { Named, Roster } from "../../engine/play-answers";
import type { Session } from "../../state/session";
import { Caution } from "../change-view";
import { DesignChoice } from "../design-choice";
import { SearchBox } from "../search-box";
import { useAnswer } from "../use-answer";
import { BaseclassSheet, ClassSheet } from "./sheets";
import type { Choice } from "./choice";
import { GameName } from "./game-name";
import { Grid, MOST_ROWS } from "./grid";

interface Props {
  session: Session;
  roster: Roster;
}

function matching(all: Named[], search: string): Named[] {
  return all.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
}

/** The choice if it still exists, or else the first thing that there is to show. */
function settled(choice: Choice | undefined, roster: Roster): Choice | undefined {
  const { classes, races, baseclasses } = roster;
  if (choice && ("class" in choice ? classes[choice.class] : baseclasses[choice.baseclass]))
    return choice;
  const firstShown = (all: Named[]) => (all.find(({ hidden }) => !hidden) ?? all[0])?.index;
  if (classes.length > 0) return { class: firstShown(classes) ?? 0, race: firstShown(races) };
  return baseclasses.length > 0 ? { baseclass: 0 } : undefined;
}

function Classes({ session, roster }: Props) {
  const [search, setSearch] = useState("");
  const [chosen, choose] = useState<Choice>();
  const choice = settled(chosen, roster);
  if (!choice)
    return (
      <div class="empty">
        <h2>No classes to show</h2>
        <p class="quiet">Open the whole design, or its classes, baseclass and races files.</p>
      </div>
    );

  // A search narrows the rows or the columns, whichever it matches.
  const [classes, races] = [matching(roster.classes, search), matching(roster.races, search)];
  const baseclasses = matching(roster.baseclasses, search).slice(0, MOST_ROWS);
  const missing = session.about.kinds.filter(({ id }) => roster.skipped.includes(id));
  return (
    <div class="classes">
      <section class="roster" aria-label="Races and classes">
        <div class="roster-bar">
          <h2>Who can take which class</h2>
          <SearchBox label="Search the classes and races" value={search} onInput={setSearch} />
        </div>
        {missing.map(({ stem }) => (
          <Caution text={`There is no \`${stem}.txt\` or \`${stem}.dat\`, so this is incomplete`} />
        ))}
        <div class="roster-body">
          {classes.length + races.length > 0 && roster.classes.length > 0 && (
            <Grid
              {...{ session, roster, choice, choose }}
              classes={classes.length > 0 ? classes : roster.classes}
              races={races.length > 0 ? races : roster.races}
            />
          )}
          {baseclasses.length > 0 && (
            <div class="baseclass-list">
              <h3>Baseclasses</h3>
              {baseclasses.map((named) => (
                <button
                  class="bare"
                  aria-current={"baseclass" in choice && choice.baseclass === named.index}
                  aria-label={named.name}
                  onClick={() => choose({ baseclass: named.index })}
                >
                  <GameName named={named} />
                </button>
              ))}
            </div>
          )}
          {classes.length + races.length + baseclasses.length === 0 && (
            <p class="empty quiet">No name fits that search.</p>
          )}
        </div>
      </section>
      <section class="sheet" aria-label="The selected class" tabIndex={0}>
        {"class" in choice ? (
          <ClassSheet {...{ session, roster, choice }} />
        ) : (
          <BaseclassSheet {...{ session, roster }} index={choice.baseclass} />
        )}
      </section>
    </div>
  );
}

export function ClassesView({ session }: { session: Session }) {
  const design = session.design.value;
  const isShown = session.view.value === "classes";
  const roster = useAnswer(
    () => (isShown ? session.ask("roster", design) : undefined),
    [isShown, design, isShown && session.files.value],
  );
  return (
    <div class="view classes-view" hidden={!isShown}>
      <DesignChoice session={session} />
      {roster.refusal && <Caution text={roster.refusal} isFailure />}
      {roster.value && <Classes session={session} roster={roster.value} />}
    </div>
  );
}

import type { Place } from "../engine/answers";
import type { RecordName } from "../engine/record-answers";
import type { Session } from "../state/session";
import { placeName } from "../text/words";

export function PlaceLink({ session, place }: { session: Session; place?: Place | null }) {
  if (!place) return null;
  return (
    <button class="link" onClick={() => session.show(place, true)}>
      {placeName(place)}
    </button>
  );
}

export function RecordLink({ session, record }: { session: Session; record: RecordName }) {
  return (
    <button class="link" onClick={() => session.lookUp(record)}>
      {record.name}
    </button>
  );
}

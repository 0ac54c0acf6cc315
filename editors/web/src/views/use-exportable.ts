import type { Session } from "../state/session";
import { useAnswer } from "./use-answer";

/** Whether a database has only a .dat file, which can be turned into text. */
export function useExportable(session: Session): boolean {
  const { files } = session.report.value;
  const hasSaved = files.some(({ saved, level }) => saved && !level);
  const ask = async () => hasSaved && (await session.ask("export")).files.length > 0;
  const { value, isFresh } = useAnswer(ask, [files.length]);
  return isFresh && !!value;
}

import { useState } from "preact/hooks";
import { FEW } from "../../state/finding-list";
import type { Session } from "../../state/session";
import { AcceptDialog } from "../dialogs/accept";
import { BatchDialog } from "../dialogs/batch";
import { useExportable } from "../use-exportable";

/** What comes before mending anything, for as long as it is undone. */
export function FirstSteps({ session }: { session: Session }) {
  const [step, setStep] = useState<"export" | "accept">();
  const { findings, accepted } = session.report.value;
  const isExportable = useExportable(session);
  const mayInherit =
    findings.length > FEW &&
    accepted === 0 &&
    !session.folder.value.noBaseline &&
    session.source.type !== "paste";
  const onClose = () => setStep(undefined);
  return (
    <div class="first-steps">
      {mayInherit && (
        <p>
          Did these come with the design that you started from? Set them aside, and only your own
          will show.{" "}
          <button class="link" onClick={() => setStep("accept")}>
            Accept findings…
          </button>
        </p>
      )}
      {isExportable && (
        <p>
          To change what is in a .dat file, first get its text.{" "}
          <button class="link" onClick={() => setStep("export")}>
            Turn into text…
          </button>
        </p>
      )}
      {step === "accept" && <AcceptDialog session={session} onClose={onClose} />}
      {step === "export" && <BatchDialog session={session} batch="export" onClose={onClose} />}
    </div>
  );
}

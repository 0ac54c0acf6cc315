import { useEffect } from "preact/hooks";
import { dismiss, notice } from "../state/notice";
import { Icon, IconButton } from "./icon";
import { Sentence, Sentences } from "./sentence";

const READING_TIME = 5000;

/** It has a strip of its own at the foot of the page, so it covers nothing. */
export function NoticeBar() {
  const shown = notice.value;
  useEffect(() => {
    if (!shown || shown.isProblem || shown.stays) return undefined;
    const timer = setTimeout(() => dismiss(shown), READING_TIME);
    return () => clearTimeout(timer);
  }, [shown]);

  const act = () => {
    dismiss();
    shown?.action?.run();
  };
  return (
    <div role="status">
      {shown && (
        <div class={shown.isProblem ? "notice failure" : "notice"}>
          <Icon name={shown.isProblem ? "error" : shown.stays ? "note" : "tick"} />
          <div class="notice-text">
            <Sentence text={shown.text} />
            <Sentences texts={shown.details ?? []} />
          </div>
          {shown.action && <button onClick={act}>{shown.action.label}</button>}
          <IconButton icon="cross" label="Dismiss" onClick={() => dismiss()} />
        </div>
      )}
    </div>
  );
}

import { useEffect } from "preact/hooks";
import { notice } from "../state/notice";
import { Icon, IconButton } from "./icon";
import { Sentence } from "./sentence";

const READING_TIME = 5000;

function dismiss(): void {
  notice.value = undefined;
}

export function NoticeBar() {
  const shown = notice.value;
  useEffect(() => {
    if (!shown || shown.isProblem || shown.stays) return undefined;
    const timer = setTimeout(dismiss, READING_TIME);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div class="notice-place" role="status">
      {shown && (
        <div class="notice">
          <Icon name={shown.isProblem ? "error" : "tick"} />
          <p>
            <Sentence text={shown.text} />
          </p>
          {shown.action && <button onClick={shown.action.run}>{shown.action.label}</button>}
          <IconButton icon="cross" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Action {
  label: string;
  disabled?: boolean;
  run: () => void;
}

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** The main button, which Enter presses. The dialog closes after it, unless it `staysOpen`. */
  action?: Action & { staysOpen?: boolean };
  other?: Action;
  closeLabel?: string;
  onClose: () => void;
}

export function Dialog({ title, children, action, other, closeLabel, onClose }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = (event: Event) => {
    if (action?.staysOpen) event.preventDefault();
    action?.run();
  };
  const closeAfter = (run?: () => void) => () => {
    run?.();
    dialog.current?.close();
  };
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={onClose}>
      <form method="dialog" onSubmit={submit}>
        <h2 id="dialog-title">{title}</h2>
        <div class="dialog-body">{children}</div>
        <div class="buttons">
          <button type="button" onClick={closeAfter()}>
            {closeLabel ?? (action ? "Cancel" : "Close")}
          </button>
          {other && (
            <button type="button" onClick={closeAfter(other.run)}>
              {other.label}
            </button>
          )}
          {action && (
            <button class="primary" disabled={action.disabled}>
              {action.label}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

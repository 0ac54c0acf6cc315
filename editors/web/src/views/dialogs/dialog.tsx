import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** The main button, which Enter presses. The dialog closes after it. */
  action?: { label: string; disabled?: boolean; run: () => void };
  closeLabel?: string;
  onClose: () => void;
}

export function Dialog({ title, children, action, closeLabel, onClose }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={onClose}>
      <form method="dialog" onSubmit={action?.run}>
        <h2 id="dialog-title">{title}</h2>
        <div class="dialog-body">{children}</div>
        <div class="buttons">
          <button type="button" onClick={() => dialog.current?.close()}>
            {closeLabel ?? (action ? "Cancel" : "Close")}
          </button>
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

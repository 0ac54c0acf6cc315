const SHAPES = {
  error: "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2",
  warning: "M8 2.2 1.6 13.4h12.8zM8 6.6v3m0 1.9v.05",
  note: "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5M8 7.6V11m0-5.9v.05",
  tick: "m3 8.5 3.2 3.2L13 4.7",
  cross: "m4 4 8 8m0-8-8 8",
  down: "m4.5 6.3 3.5 3.5 3.5-3.5",
  up: "m4.5 9.7 3.5-3.5 3.5 3.5",
  undo: "M5.5 3 2.5 6l3 3M2.7 6h7a3.6 3.6 0 0 1 0 7.2H7",
  redo: "m10.5 3 3 3-3 3m2.8-3h-7a3.6 3.6 0 0 0 0 7.2H9",
  folder: "M1.8 4a1 1 0 0 1 1-1h3.1l1.6 1.8h5.7a1 1 0 0 1 1 1V12a1 1 0 0 1-1 1H2.8a1 1 0 0 1-1-1z",
  lock: "M3.5 7.2h9v6.3h-9zM5.3 7V5a2.7 2.7 0 0 1 5.4 0v2",
  theme: "M13.5 9.6A5.9 5.9 0 0 1 6.4 2.5a5.9 5.9 0 1 0 7.1 7.1",
  help: "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5M6.3 6.4a1.75 1.75 0 1 1 2.6 1.5c-.6.3-.9.6-.9 1.2m0 2v.05",
  gate: "M2.8 14V7.2a5.2 5.2 0 0 1 10.4 0V14zM5.7 9.1l1.7 1.7 3-3.5",
};

export function Icon({ name }: { name: keyof typeof SHAPES }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof SHAPES;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

/** A button that is really `disabled` drops the focus when it is pressed for the last time. */
export function IconButton({ icon, label, disabled, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="plain square"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

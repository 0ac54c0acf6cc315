interface Props {
  label: string;
  value: string;
  onInput: (value: string) => void;
}

export function SearchBox({ label, value, onInput }: Props) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder="Search"
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

import { SEVERITIES, type Severity } from "../../engine/answers";
import { GROUPINGS, type Grouping } from "../../state/finding-list";
import type { Session } from "../../state/session";
import { count } from "../../text/words";
import { Icon } from "../icon";
import { SearchBox } from "../search-box";

export function Filters({ session: { list, report } }: { session: Session }) {
  const { hidden, search, grouping, onlyFixable } = list;
  const { findings, unlisted } = report.value;
  const chip = (severity: Severity) => {
    const amount =
      findings.filter((finding) => finding.severity === severity).length + unlisted[severity];
    const isShown = !hidden.value.includes(severity);
    if (amount === 0) return null;
    const others = hidden.value.filter((other) => other !== severity);
    return (
      <button
        class="chip"
        aria-pressed={isShown}
        title={`${isShown ? "Hide" : "Show"} ${severity}s`}
        onClick={() => (hidden.value = isShown ? [...others, severity] : others)}
      >
        <Icon name={severity} />
        {count(amount, severity)}
      </button>
    );
  };
  return (
    <div class="filters">
      <div class="chips">{SEVERITIES.map(chip)}</div>
      <SearchBox
        label="Search the findings"
        value={search.value}
        onInput={(text) => (search.value = text)}
      />
      <select
        aria-label="Group the findings"
        value={grouping.value}
        onChange={(event) => (grouping.value = event.currentTarget.value as Grouping)}
      >
        {Object.entries(GROUPINGS).map(([name, label]) => (
          <option value={name}>{label}</option>
        ))}
      </select>
      <label class="in-line">
        <input
          type="checkbox"
          checked={onlyFixable.value}
          onChange={(event) => (onlyFixable.value = event.currentTarget.checked)}
        />
        Has a fix
      </label>
    </div>
  );
}

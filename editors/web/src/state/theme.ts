/** Light or dark. It starts as the system is, and changes with it. */
import { effect, signal } from "@preact/signals";

const system = matchMedia("(prefers-color-scheme: dark)");
const isDark = signal(system.matches);

system.onchange = () => (isDark.value = system.matches);
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

export function switchTheme(): void {
  isDark.value = !isDark.value;
}

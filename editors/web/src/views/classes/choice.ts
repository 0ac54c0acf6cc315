/** What the Classes view is showing in full: a class, perhaps for one race, or a baseclass. */
export type Choice = { class: number; race?: number } | { baseclass: number };

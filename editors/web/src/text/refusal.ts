/** Something that the page will not do. The message gives the reason in a designer's words. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: string[] = [],
  ) {
    super(message);
  }
}

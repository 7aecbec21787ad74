/** Made on first use, which takes milliseconds. */
let collator: Intl.Collator | undefined;

/** Sorts names as people do, with "note 2" before "note 10". */
export function naturalOrder(one: string, other: string): number {
  return (collator ??= new Intl.Collator("en", { numeric: true })).compare(one, other);
}

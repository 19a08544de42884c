/** The name itself if it is free, and otherwise with the lowest number that makes it so: "Albert (2)". */
export function freeName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  if (!taken.has(name)) return name;
  const stem = name.replace(/ \(\d+\)$/, '');
  let number = 2;
  while (taken.has(`${stem} (${number})`)) number++;
  return `${stem} (${number})`;
}

/** What to call a record whose name may have been left empty. */
export function nameOf({ name }: { name: string }): string {
  return name.trim() || 'Unnamed';
}

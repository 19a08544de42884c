/** As much of "14 Mar 2024" as the date has, in the user's own way. */
export function showDate(date: string | undefined): string {
  if (!date) return 'No date';
  const [year, month, day] = date.split('-').map(Number);
  const parts = {
    year: 'numeric',
    month: month ? 'short' : undefined,
    day: day ? 'numeric' : undefined,
  } as const;
  return new Date(year!, (month ?? 1) - 1, day ?? 1).toLocaleDateString(undefined, parts);
}

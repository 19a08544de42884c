// The roster schema has no place for a leader's attachment, so it travels as one of the roster's tags.

interface Attached {
  from: string;
  association: string;
  to: string;
}

const MARK = 'attached';

export function tagFor({ from, association, to }: Attached): string {
  return [MARK, from, association, to].map(encodeURIComponent).join('/');
}

export function attachmentIn(tag: string): Attached | undefined {
  const [mark, from = '', association = '', to = ''] = tag
    .split('/')
    .map((part) => new URLSearchParams(`part=${part}`).get('part')!);
  return mark === MARK ? { from, association, to } : undefined;
}

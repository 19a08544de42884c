import { roundedPoint, type Point } from '#shared/table/point';
import { dataAt, grip, shifted, type Tool } from './gestures';
import type { Token } from './token';

/** The umpire's hand, which lifts any figure and puts it down somewhere else. It is put away once it has. */
export interface Hand extends Tool {
  readonly out: boolean;
  /** The figure that is lifted, where it is held, and why it cannot go there. */
  readonly held: { token: Token; at: Point; refusal: string | null } | null;
  takeOut(): void;
  lift(id: string): void;
  nudge(by: Point): void;
  putDown(): void;
  putAway(): void;
}

interface Umpiring {
  tokens(): Token[];
  refusal(id: string, at: Point): string | null;
  put(id: string, at: Point): void;
}

export function handFor({ tokens, refusal, put }: Umpiring): Hand {
  let out = $state(false);
  let lifted = $state.raw<{ id: string; at?: Point } | null>(null);
  const held = $derived.by(() => {
    const token = tokens().find(({ id }) => id === lifted?.id);
    if (!token) return null;
    const at = lifted?.at ?? token.at;
    return { token, at, refusal: refusal(token.id, at) };
  });

  const lift = (id: string): void => void (lifted = { id });
  const carry = (to: Point): void => void (lifted &&= { ...lifted, at: roundedPoint(to) });

  function putAway(): void {
    out = false;
    lifted = null;
  }

  function putDown(): void {
    if (!held || held.refusal) return;
    put(held.token.id, held.at);
    putAway();
  }

  return {
    get out() {
      return out;
    },
    get held() {
      return held;
    },
    takeOut: () => (out = true),
    lift,
    nudge: (by) => held && carry(shifted(held.at, by)),
    putDown,
    putAway,
    press(at, target) {
      const id = dataAt(target, 'figure');
      if (id === undefined) return { end: (to, dragged) => dragged || (carry(to), putDown()) };
      lift(id);
      const centreFor = grip(held!.at, at);
      return {
        move: (to) => carry(centreFor(to)),
        end: (_, dragged) => dragged && putDown(),
        cancel: () => lift(id),
      };
    },
  };
}

import type { ChoicePrompt } from '#shared/engine/prompts';
import { isAlive, type SkirmashSetup, type SkirmashState } from '#shared/games/skirmash/state';
import { BASE_RADIUS, tableOf } from '#shared/games/skirmash/table/setting';
import { distance, type Point } from '#shared/table/point';
import { dataAt, grip, shifted, type Tool } from '../../parts/table/gestures';
import type { OpenGame } from '../../screens/play/open-game.svelte';
import { forecastOf, type Aim, type Forecast, type Prospects, type Step } from './forecast';
import { carryOut, type Order } from './orders';

/** What a person is thinking of doing, by pointer or by keys. None of it is in the game until it is carried out. */
export interface Planner extends Tool {
  /** Null unless a person has actions to spend. */
  readonly forecast: Forecast | null;
  readonly draft: Order;
  readonly step: Step | null;
  readonly prospects: Prospects | null;
  /** At the enemy under the pointer, or else the one picked. */
  readonly aim: Aim | null;
  readonly hovered: string | null;
  /** What Enter would do. Null if the draft cannot be done. */
  readonly order: Order | null;
  /** Whether a click on this figure does anything. */
  offers(id: string): boolean;
  set(draft: Order): void;
  nudge(by: Point): void;
  /** As a click on that figure. False if it means nothing now. */
  pick(id: string): boolean;
  shoot(dice: number): void;
  fight(): void;
  confirm(): void;
}

const NOTHING: Order = {};

/** `choice` gives the prompt while it is a person's choice. */
export function plannerFor(game: OpenGame, choice: () => ChoicePrompt | null): Planner {
  const prompt = $derived(choice());
  const occasion = $derived(prompt && game.moment);
  const state = $derived(game.now.state as SkirmashState);
  const setup = $derived(game.now.setup as SkirmashSetup);
  const forecast = $derived(prompt?.id === 'act' ? forecastOf(state, setup) : null);
  let draft = $derived<Order>((void occasion, NOTHING));
  // Forgotten at each prompt, so that a pointer left lying on the table does not steer the keys.
  let hovered = $derived<string | null>((void occasion, null));

  const place = $derived(draft.to);
  const exact = $derived(draft.exact);
  const step = $derived.by((): Step | null => {
    const tried = place && (exact ? forecast?.mover.to(place) : forecast?.stepTo(place));
    return tried && tried.cost > 0 ? tried : null;
  });
  const legalStep = $derived(step?.refusal ? null : step);
  const prospects = $derived(forecast?.after(legalStep) ?? null);
  const aimAt = (id?: string | null): Aim | null => (id ? (forecast?.aimAt(id, legalStep) ?? null) : null);
  const picked = $derived(aimAt(draft.target));
  const aim = $derived(aimAt(hovered) ?? picked);

  const shooting = ({ target }: Aim, dice: number): Order => ({ to: legalStep?.to, target, dice });
  const fighting = ({ target, charge }: Aim): Order => ({
    to: (charge ?? legalStep)?.to,
    target,
    fight: true,
  });

  const order = $derived.by((): Order | null => {
    if (draft.option) return draft;
    if (!forecast || step?.refusal) return null;
    if (!picked) return step ? { to: step.to } : { option: 'done' };
    const dice = Math.min(draft.dice ?? Infinity, picked.shots.length);
    if (picked.canFight && (dice === 0 || (picked.inContact && !draft.dice))) return fighting(picked);
    return dice > 0 ? shooting(picked, dice) : step && { to: step.to };
  });

  const confirm = (): void => void (order && carryOut(game, order));
  const optionFor = (id: string): string | undefined => prompt?.options.find(({ unit }) => unit === id)?.id;

  function pick(id: string): boolean {
    if (!forecast) {
      const option = optionFor(id);
      if (option) carryOut(game, { option });
      return option !== undefined;
    }
    const at = aimAt(id);
    if (!at) return false;
    const again = draft.target === id;
    if (!again) draft = { to: place, exact, target: id };
    hovered = null;
    // A first click picks the target, unless there is only one thing to do to it.
    const ways = at.shots.length + Number(at.canFight);
    if (order?.target && (again || (ways === 1 && !at.charge) || (at.inContact && order.fight))) confirm();
    return true;
  }

  /** By where it stands, since its counter may still be gliding there; or else by its letter, which overhangs. */
  function figureAt(at: Point | null, target: Element | null): string | undefined {
    const under = Object.values(state.figures).find(
      (figure) =>
        at && isAlive(figure, setup.options) && distance(state.places![figure.id]!, at) <= BASE_RADIUS,
    );
    return under?.id ?? dataAt(target, 'figure');
  }

  function moveTo(to: Point): void {
    draft = { to, target: draft.target };
    hovered = null;
  }

  function clickGround(at: Point): void {
    if (legalStep && place && [place, legalStep.to].some((each) => distance(each, at) < BASE_RADIUS)) {
      carryOut(game, { to: legalStep.to });
    } else moveTo(at);
  }

  return {
    get forecast() {
      return forecast;
    },
    get draft() {
      return draft;
    },
    get step() {
      return step;
    },
    get prospects() {
      return prospects;
    },
    get aim() {
      return aim;
    },
    get hovered() {
      return hovered;
    },
    get order() {
      return order;
    },
    offers: (id) => optionFor(id) !== undefined,
    set(other) {
      draft = other;
      hovered = null;
    },
    nudge(by) {
      const { width, depth } = tableOf(setup)!.board;
      const { x, y } = shifted(place ?? state.places![forecast!.figure]!, by);
      const onTable = (value: number, most: number): number =>
        Math.min(Math.max(value, BASE_RADIUS), most - BASE_RADIUS);
      moveTo({ x: onTable(x, width), y: onTable(y, depth) });
    },
    pick,
    shoot: (dice) => void (aim?.shots[dice - 1] && !step?.refusal && carryOut(game, shooting(aim, dice))),
    fight() {
      const at = aim ?? aimAt(prospects?.touches[0]);
      if (at?.canFight && !step?.refusal) carryOut(game, fighting(at));
    },
    confirm,
    hover: (at, target) => (hovered = figureAt(at, target) ?? null),
    press(at, target) {
      const id = figureAt(at, target);
      if (!forecast || id !== forecast.figure) {
        return { end: (to, dragged) => dragged || (id ? pick(id) : forecast && clickGround(to)) };
      }
      const centreFor = grip(state.places![id]!, at);
      return {
        move: (to) => forecast && moveTo(centreFor(to)),
        end(_, dragged) {
          if (!dragged) draft = NOTHING;
          else if (legalStep) carryOut(game, { to: legalStep.to });
        },
        cancel: () => (draft = NOTHING),
      };
    },
  };
}

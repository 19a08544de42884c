import { createContext } from 'svelte';
import type { Definition } from '#shared/games/home-made/definition';
import type { NameGroup } from '#shared/games/home-made/names';

/** One value within the definition, which a control shows and sets without knowing where it lies. */
export interface Place<Value> {
  value: Value;
  at<Key extends keyof Value>(key: Key): Place<Value[Key]>;
  /** `label` completes "Undo …". What is `typed` in one place is undone together. */
  set(value: Value, label: string, typed?: boolean): void;
}

type Save<Value> = (value: Value, label: string, merge: string | undefined) => void;

export function placeOf<Value>(value: Value, save: Save<Value>, path = ''): Place<Value> {
  return {
    value,
    set: (next, label, typed) => save(next, label, typed ? path : undefined),
    at(key) {
      const within = (inner: unknown): Value =>
        (Array.isArray(value)
          ? value.with(Number(key), inner)
          : Object.fromEntries(
              Object.entries({ ...value, [key]: inner }).filter(([, each]) => each !== undefined),
            )) as Value;
      return placeOf(value[key], (inner, ...how) => save(within(inner), ...how), `${path}/${String(key)}`);
    },
  };
}

/** An optional value's place, which shows `usual` while it is left out. */
export function orUsual<Value>(place: Place<Value | undefined>, usual: Value): Place<Value> {
  return placeOf(place.value ?? usual, (value, label, merge) => place.set(value, label, merge !== undefined));
}

/** A flag that is left out when it is off. */
export function asTick(place: Place<true | undefined>): Pick<Place<boolean>, 'value' | 'set'> {
  return { value: place.value === true, set: (on, label) => place.set(on || undefined, label) };
}

/** The rule set that is open in the editor. */
export interface Editing {
  readonly root: Place<Definition>;
  readonly definition: Definition;
  /** The names of the values that its imported profiles hold. */
  readonly rosterNames: NameGroup[];
  newId(): string;
  /** Makes an edit that changes a name, and carries the name into the formulas within the same change. */
  rename(from: string, to: string, edit: () => void): void;
}

export const [useEditing, provideEditing] = createContext<Editing>();

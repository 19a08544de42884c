<!-- @component Logs a finished game, or corrects one. It starts from the last game logged, so that little is typed. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { tick, untrack } from 'svelte';
  import type { Army } from '#shared/armies/records';
  import { gameOf } from '#shared/armies/shelves';
  import { messageOf } from '#shared/base/failure';
  import { InputError } from '#shared/base/input-error';
  import { decimalMark, showDigits } from '#shared/base/locale';
  import { quote } from '#shared/base/words';
  import { readDate } from '#shared/files/sheets/dates';
  import { playerKey } from '#shared/players/players';
  import { moveToBin } from '#shared/records/bin';
  import { armyCalled, leaders, logResult, type Entered } from '#shared/results/log';
  import { playedIn } from '#shared/results/played';
  import { MOST_SIDES, type Result, type ResultSide } from '#shared/results/records';
  import { readScore } from '#shared/results/sheets/cells';
  import { gameInWords } from '#shared/results/words';
  import { usualGameName } from '#shared/rules/picked';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import Button from '../../ui/Button.svelte';
  import { dayOf, today } from '../../ui/calendar';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import Notice from '../../ui/Notice.svelte';
  import PhotoStrip from '../photos/PhotoStrip.svelte';
  import PlayerField from '../players/PlayerField.svelte';

  interface Props {
    /** The one to correct. */
    result?: Result;
    /** Who, or what, is on the first side of a new one. */
    player?: string;
    army?: Army;
    onclose: () => void;
  }

  let { result, player, army, onclose }: Props = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const id = $props.id();
  const was = untrack(() => result);
  const past = playedIn(library).reverse();
  const pastSides = past.flatMap(({ sides }) => sides);
  const last = library.all('result').findLast(({ imported }) => !imported);

  const armyOf = (side?: Partial<ResultSide>): string =>
    library.get('army', side?.armyId ?? '')?.name ?? side?.army ?? side?.faction ?? '';
  const usualArmy = (name: string): string =>
    name.trim() && armyOf(pastSides.find((side) => playerKey(side.name) === playerKey(name)));

  let made = 0;
  const seatOf = (
    side: Partial<ResultSide> = {},
  ): {
    key: number;
    from: Partial<ResultSide>;
    name: string;
    army: string | null;
    own: boolean;
    score: string;
  } => ({
    key: made++,
    from: side,
    name: side.name ?? '',
    // Null follows the player.
    army: was || side.armyId ? armyOf(side) : null,
    own: !side.army || !!side.armyId || !armyCalled(side.army, library),
    score: side.score === undefined ? '' : showDigits(side.score),
  });
  const seats = $state(
    untrack(() =>
      (was?.sides ?? [{ name: player ?? last?.sides[0]!.name, armyId: army?.id }, {}]).map(seatOf),
    ),
  );
  const form = $state(
    untrack(() => ({
      date: was ? (was.date ?? '') : today(),
      game: (was ? was.game : army ? gameOf(army, library) : (last?.game ?? usualGameName(library))) ?? '',
      mission: was?.mission ?? '',
      occasion: was?.occasion ?? '',
      notes: was?.notes ?? '',
    })),
  );
  let photos = $state.raw(was?.photos ?? []);
  const scored = $derived(
    leaders(seats.map(({ score }) => readScore(score.trim(), decimalMark()) ?? undefined)),
  );
  const wonBefore = was?.sides.flatMap(({ won }, at) => (won ? at : []));
  /** The keys of the seats that won, where the scores do not decide. */
  let said = $state.raw(
    untrack(() => (wonBefore && String(wonBefore) !== String(scored ?? '?') ? wonBefore : null)),
  );
  const winners = $derived(said ?? scored?.map((at) => seats[at]!.key) ?? null);
  let fault = $state('');
  let saved = false;

  const fieldedBy = (seat: (typeof seats)[number]): string => (seat.army ?? usualArmy(seat.name)).trim();
  function armyFor(seat: (typeof seats)[number]): Army | undefined {
    const linked = library.get('army', seat.from.armyId ?? '');
    return linked?.name.trim() === fieldedBy(seat) ? linked : armyCalled(fieldedBy(seat), library);
  }

  const suggestions = $derived({
    game: [...past.map(({ game }) => game), ...library.all('army').map((each) => gameOf(each, library))],
    mission: [...past.map(({ mission }) => mission), ...library.all('mission').map(({ name }) => name)],
    occasion: library.all('result').map(({ occasion }) => occasion),
    army: [...library.all('army').map(({ name }) => name), ...pastSides.map(armyOf)],
  });

  function tickWinner(key: number, won: boolean): void {
    const others = seats.length > 2 ? (winners ?? []).filter((each) => each !== key) : [];
    said = won ? [...others, key] : others;
  }

  function entered(): Entered {
    if (form.date && !readDate(form.date, 'dmy'))
      throw new InputError(`${quote(form.date)} is not a date. Check its year.`);
    const sides = seats.map((seat): ResultSide => {
      const score = seat.score.trim() ? readScore(seat.score.trim(), decimalMark()) : undefined;
      if (score === null)
        throw new InputError(`${quote(seat.score)} is not a score. Type one number for each player.`);
      const isAsBefore = !!was && fieldedBy(seat) === armyOf(seat.from);
      return {
        name: seat.name,
        ...(isAsBefore
          ? { army: seat.from.army, faction: seat.from.faction }
          : { army: fieldedBy(seat) || undefined }),
        armyId: seat.own ? armyFor(seat)?.id : undefined,
        score,
        won: winners?.includes(seat.key) || undefined,
      };
    });
    const texts = Object.entries(form).map(([field, text]) => [field, text.trim() || undefined]);
    return { ...Object.fromEntries(texts), sides, photos: photos.length > 0 ? photos : undefined };
  }

  function save(): void {
    if (saved) return;
    try {
      if (result !== was)
        throw new InputError('This result has since been changed elsewhere. Close it and open it again.');
      const { change } = logResult(entered(), library, was);
      if (!winners) throw new InputError('Give the scores, or tick who won.');
      saved = true;
      undo.offer(change, `${was ? 'Corrected' : 'Logged'}: ${gameInWords(change.put.at(-1) as Result)}.`);
      onclose();
    } catch (error) {
      fault = messageOf(error);
    }
  }

  function remove(): void {
    undo.offer(moveToBin([result!], library), `${result!.name} is in the bin.`);
    onclose();
  }

  function focusFirstBlank(element: HTMLElement): void {
    const names = [...element.querySelectorAll<HTMLInputElement>('[data-name]')];
    void tick().then(() => (names.find(({ value }) => !value) ?? names[0])?.focus());
  }
</script>

{#snippet suggested(field: 'game' | 'mission' | 'occasion', label: string)}
  <label>
    <strong>{label}</strong>
    <TextField
      list="{id}-{field}"
      autocomplete="off"
      value={form[field]}
      onchange={(text) => (form[field] = text)}
    />
  </label>
{/snippet}

<Dialog title={was ? 'Correct a result' : 'Log a game'} wide {onclose} onsubmit={save}>
  <div class="stack seats" {@attach focusFirstBlank}>
    {#each seats as seat, at (seat.key)}
      <div class="seat" role="group" aria-label="Player {at + 1}">
        <PlayerField
          data-name
          aria-label="Name of player {at + 1}"
          placeholder="Player {at + 1}"
          except={seats.map(({ name }) => name)}
          value={seat.name}
          onchange={(name) => (seat.name = name)}
        />
        <TextField
          aria-label="Army or faction of player {at + 1}"
          placeholder="Army or faction"
          list="{id}-army"
          autocomplete="off"
          value={seat.army ?? usualArmy(seat.name)}
          onchange={(text) => (seat.army = text)}
        />
        <TextField
          aria-label="Score of player {at + 1}"
          placeholder="Score"
          inputmode="decimal"
          autocomplete="off"
          value={seat.score}
          onchange={(text) => (seat.score = text)}
        />
        <label class="row">
          <input
            type="checkbox"
            aria-label="Player {at + 1} won"
            bind:checked={() => !!winners?.includes(seat.key), (won) => tickWinner(seat.key, won)}
          />Won
        </label>
        {#if seats.length > 2}
          <Button
            variant="quiet"
            icon={X}
            label="Remove player {at + 1}"
            onclick={() => seats.splice(at, 1)}
          />
        {/if}
        {#if armyFor(seat)}
          <label class="row hint own">
            <input type="checkbox" bind:checked={seat.own} />Count it in the record of this army of yours
          </label>
        {/if}
      </div>
    {/each}
  </div>
  <div class="row">
    <label class="row">
      <input
        type="checkbox"
        bind:checked={() => winners?.length === 0, (drawn) => (said = drawn ? [] : null)}
      />A draw
    </label>
    <Button
      small
      variant="quiet"
      icon={Plus}
      data-repeats
      disabled={seats.length >= MOST_SIDES}
      onclick={() => seats.push(seatOf())}
    >
      Add a player
    </Button>
  </div>
  <div class="particulars">
    <div class="row date">
      <label>
        <strong>Date</strong>
        <input
          type="date"
          max="2200-01-01"
          value={form.date}
          oninput={(event) => (form.date = event.currentTarget.value)}
        />
      </label>
      <Button small onclick={() => (form.date = dayOf(Date.now() - 86_400_000))}>Yesterday</Button>
    </div>
    {@render suggested('game', 'Game')}
    {@render suggested('mission', 'Mission')}
    {@render suggested('occasion', 'Occasion')}
  </div>
  <label>
    <strong>Note</strong><TextField rows={2} value={form.notes} onchange={(text) => (form.notes = text)} />
  </label>
  <PhotoStrip {photos} forCards={false} onchange={(changed) => (photos = changed)} />
  {#each Object.entries(suggestions) as [field, texts] (field)}
    <datalist id="{id}-{field}">
      {#each [...new Set(texts)].filter(Boolean).slice(0, 300) as text (text)}<option value={text}
        ></option>{/each}
    </datalist>
  {/each}
  {#snippet actions()}
    {#if was}<Button variant="danger" icon={Trash} onclick={remove}>Delete</Button>{/if}
    <div class="fault" role="alert">
      {#if fault}<Notice tone="problem">{fault}</Notice>{/if}
    </div>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">{was ? 'Correct it' : 'Log it'}</Button>
  {/snippet}
</Dialog>

<style>
  .seats {
    gap: var(--space-2);
  }

  .seat {
    display: grid;
    grid-template-columns: 1fr 1fr 5rem auto auto;
    gap: var(--space-1) var(--space-2);
  }

  .own {
    grid-column: 2 / -1;
  }

  .particulars {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  label:not(.row) {
    display: grid;
    gap: var(--space-1);
  }

  .particulars > label {
    flex: 1 1 8rem;
  }

  .date {
    align-items: end;
  }

  .fault {
    flex: 1;
  }
</style>

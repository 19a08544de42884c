<!-- @component Asks for the details of a new army, or changes those of the one given. -->
<script lang="ts" module>
  import { isFromText } from '#shared/armies/rosters/origin';
  import type { Army } from '#shared/armies/records';

  export type ArmyDetails = Pick<Army, 'ruleSet' | 'name' | 'colour' | 'notes' | 'game' | 'faction'>;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { COLOURS, freeColour } from '#shared/armies/colours';
  import { editionOf } from '#shared/armies/lists/resolve';
  import { messageOf } from '#shared/base/failure';
  import { editionsByGame, editionsOf, type Edition } from '#shared/catalogues/library/records';
  import { addSampleGame } from '#shared/catalogues/library/sample';
  import type { Making } from '#shared/records/changes';
  import { ANY_GAME_ID } from '#shared/rules/games';
  import { ruleSetsOffered, usualGameName, usualRuleSet } from '#shared/rules/picked';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { gameDataLink } from '../../navigation/links/rules';
  import OtherGames from '../../parts/picks/OtherGames.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import NewList from './list/NewList.svelte';

  interface Props {
    army?: Army;
    onsave: (details: ArmyDetails) => void;
    /** Takes the place of `onsave` for a new army of game data. */
    onlist?: (made: Making) => void;
    onclose: () => void;
  }

  let { army, onsave, onlist, onclose }: Props = $props();
  const id = $props.id();
  const library = useLibrary();
  const toasts = useToasts();

  const blank = {
    ruleSet: usualRuleSet(library).id,
    name: '',
    colour: freeColour(library.all('army')),
    notes: '',
  };
  const start = untrack(() => army) ?? blank;
  const draft = $state({
    ruleSet: start.ruleSet,
    name: start.name,
    colour: start.colour,
    notes: start.notes,
    game: untrack(() => (army ? (army.game ?? '') : usualGameName(library))),
    faction: untrack(() => army?.faction) ?? '',
  });
  const suggestion = $derived(`My ${ruleSetIn(library, draft.ruleSet).nouns.army[0]}`);
  /** A roster names its own game, by which a newer copy is known. */
  const asksGame = $derived(
    draft.ruleSet === ANY_GAME_ID && (!army?.roster || isFromText(army.roster)) && !army?.list,
  );
  /** The newest data for each game. */
  const editions = $derived(army ? [] : editionsByGame(library).map(([newest]) => newest!));
  const choices = $derived([
    ...editions.map(({ id, name }) => ({ id, label: name })),
    ...ruleSetsOffered(library, draft.ruleSet).map(({ id, name, blurb }) => ({
      id,
      label: name,
      meaning: blurb,
    })),
  ]);
  let editionId = $state(untrack(usualEdition)?.id);
  const edition = $derived(editions.find(({ id }) => id === editionId));
  let newList = $state<NewList>();

  /** The game of the newest army, unless data has been added that no army uses yet. */
  function usualEdition(): Edition | undefined {
    const played = library.all('army').map((each) => editionOf(each, library)?.gameId);
    const rank = ({ gameId }: Edition): number => played.lastIndexOf(gameId) + 1 || Infinity;
    return editions.toSorted((a, b) => rank(a) - rank(b) || a.addedAt.localeCompare(b.addedAt)).at(-1);
  }

  function choose(id: string): void {
    editionId = id;
    if (!edition) draft.ruleSet = id;
  }

  async function trySample(): Promise<void> {
    try {
      const { change, id } = await addSampleGame(library);
      if (change.put.length > 0) void library.apply(change);
      choose(editionsOf(library, library.get('gameData', id)!.gameId)[0]!.id);
    } catch (error) {
      toasts.warn(`The sample game was not added. ${messageOf(error)}`);
    }
  }

  async function submitList(): Promise<void> {
    const made = await newList?.make({ ...draft, name: draft.name.trim() });
    // The dialog may have been closed while the data was read.
    if (!made || !newList) return;
    newList = undefined;
    onclose();
    onlist?.(made);
  }

  function submit(): void {
    if (edition) return void submitList();
    onclose();
    const game = asksGame ? draft.game.trim() || undefined : army?.game;
    onsave({
      ...draft,
      name: draft.name.trim() || suggestion,
      game,
      faction: draft.faction.trim() || undefined,
    });
  }
</script>

<Dialog title={army ? 'Name, colour and notes' : 'New army'} {onclose} onsubmit={submit}>
  <label>
    <strong>Name</strong><input
      dir="auto"
      placeholder={edition ? 'The name of its faction' : suggestion}
      bind:value={draft.name}
    />
  </label>
  {#if !army}
    <FieldEditor
      field={{ id: 'ruleSet', label: 'Game', type: 'pick', initial: blank.ruleSet, choices }}
      compact
      value={edition?.id ?? draft.ruleSet}
      onchange={(value) => choose(String(value))}
    />
    <div class="row">
      <span class="hint">Game not there?</span>
      <Button small href={gameDataLink()}>Add game data</Button>
      <Button small onclick={trySample}>Try the sample game</Button>
      <OtherGames small />
    </div>
  {/if}
  {#if edition}
    {#key edition.id}<NewList bind:this={newList} {edition} />{/key}
  {:else}
    {#if asksGame}<label>
        <strong>Name of the game</strong><input dir="auto" bind:value={draft.game} />
      </label>{/if}
    <label><strong>Faction</strong><input dir="auto" bind:value={draft.faction} /></label>
  {/if}
  <fieldset>
    <legend><strong>Colour</strong></legend>
    <div class="row">
      {#each COLOURS as { name, colour } (colour)}
        <input
          type="radio"
          name={id}
          aria-label={name}
          title={name}
          style:background={colour}
          value={colour}
          bind:group={draft.colour}
        />
      {/each}
      <input type="color" aria-label="Any other colour" title="Any other colour" bind:value={draft.colour} />
    </div>
  </fieldset>
  <label>
    <strong>Notes</strong><textarea dir="auto" rows={army ? 3 : 1} bind:value={draft.notes}></textarea>
  </label>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">{army ? 'Done' : 'Create'}</Button>
  {/snippet}
</Dialog>

<style>
  label {
    display: grid;
    gap: var(--space-1);
  }

  .row {
    margin-top: var(--space-1);
  }

  [type='radio'] {
    width: var(--control);
    height: var(--control);
    border: 0.1875rem solid var(--paper);
    border-radius: 50%;
    outline-offset: 0.1875rem;
    appearance: none;
    cursor: pointer;
  }

  [type='radio']:checked {
    box-shadow: 0 0 0 0.125rem var(--ink);
  }

  [type='color'] {
    margin-left: auto;
    padding: 0.125rem;
  }
</style>

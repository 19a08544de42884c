<!-- @component Makes an army of entries of the collection: a unit for each that is ticked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { enrol, likeliestFor, nameOfReadyMade, readyMadeOf } from '#shared/armies/entries/enrol';
  import { counted } from '#shared/base/counted';
  import { messageOf } from '#shared/base/failure';
  import { groupsOf } from '#shared/base/groups';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import { quantityOf, type Entry } from '#shared/collection/entry';
  import { ENTRIES, FIGURES } from '#shared/collection/show';
  import { ANY_GAME_ID } from '#shared/rules/games';
  import { ruleSetsOffered, usualGameName, usualRuleSet } from '#shared/rules/picked';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { armyLink } from '../../navigation/links/armies';
  import { go } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import SearchBox from '../../ui/SearchBox.svelte';
  import OtherGames from '../picks/OtherGames.svelte';

  interface Props {
    entries: readonly Entry[];
    /** They are the whole collection, and so it begins with those of one army. */
    choosing?: boolean;
    onclose: () => void;
  }

  let { entries, choosing = false, onclose }: Props = $props();
  const library = useLibrary();
  /** More than this is a collection and no army, so then only what is ticked by hand goes in. */
  const MOST = 60;
  const usable = untrack(() => entries.filter((entry) => entry.ownership !== 'sold'));
  const groups = groupsOf(usable, ({ army }) => army ?? '').sort((a, b) => b.length - a.length);
  let place = $state(untrack(() => (choosing ? 0 : -1)));

  const group = $derived(groups[place] ?? usable);
  let query = $state('');
  const search = $derived(searcher(group, (entry) => [entry.name, entry.army ?? '']));
  const found = $derived(query.trim() ? search(query) : group);
  const ticks = new SvelteMap<string, boolean>();
  const isTicked = ({ id }: Entry): boolean => ticks.get(id) ?? (!choosing || group.length <= MOST);
  const ticked = $derived(group.filter(isTicked));

  let ruleSet = $state(usualRuleSet(library).id);
  const rules = $derived(ruleSetIn(library, ruleSet));
  const kit = $derived(readyMadeOf(rules));
  /** Places in the kit, by rule set and entry. -1 is none. */
  const likes = new SvelteMap<string, number>();
  const likeOf = (entry: Entry): number =>
    likes.get(ruleSet + entry.id) ?? kit.indexOf(likeliestFor(entry, rules)!);
  let name = $state('');
  let problem = $state('');
  const suggestion = $derived(
    groups[groups.length > 1 ? place : 0]?.[0]?.army ?? `My ${rules.nouns.army[0]}`,
  );

  function submit(): void {
    if (ticked.length === 0) return;
    const game = ruleSet === ANY_GAME_ID ? usualGameName(library) : '';
    const recruits = ticked.map((entry) => ({ entry, like: kit[likeOf(entry)] }));
    try {
      const { change, id } = enrol({ rules, name: name.trim() || suggestion, game }, recruits, library);
      void library.apply(change);
      go(armyLink(id));
      onclose();
    } catch (error) {
      problem = messageOf(error);
    }
  }
</script>

<Dialog title="Make an army of these figures" wide {onclose} onsubmit={submit}>
  {#if problem}<div role="alert"><Notice tone="problem">{problem}</Notice></div>{/if}
  <div class="row top">
    <label><strong>Name</strong><input dir="auto" placeholder={suggestion} bind:value={name} /></label>
    {#if groups.length > 1}
      <label>
        <strong>Figures from</strong>
        <select bind:value={place}>
          {#each groups as [first], at (at)}<option value={at}>{first!.army ?? 'No army'}</option>{/each}
          <option value={-1}>All of them</option>
        </select>
      </label>
    {/if}
    <label>
      <strong>Game</strong>
      <select bind:value={ruleSet}>
        {#each ruleSetsOffered(library, ruleSet) as { id, name } (id)}
          <option value={id}>{(id === ANY_GAME_ID && usualGameName(library)) || name}</option>
        {/each}
      </select>
    </label>
    <OtherGames />
  </div>
  <p class="hint">
    Each entry that is ticked becomes a unit. An entry has no stats, so
    {kit.length > 0 ? 'choose what each counts as, or ' : ''}type them in on the next screen.
  </p>
  {#if group.length > MOST}<div class="row"><SearchBox label="Find figures" bind:value={query} /></div>{/if}
  <ul class="bare-list">
    {#each found.slice(0, MOST) as entry (entry.id)}
      <li>
        <label class="row">
          <input
            type="checkbox"
            checked={isTicked(entry)}
            onchange={({ currentTarget }) => ticks.set(entry.id, currentTarget.checked)}
          />
          <span class="truncate" dir="auto">{nameOf(entry)}</span>
        </label>
        <span class="hint figures">{counted(quantityOf(entry), FIGURES)}</span>
        {#if kit.length > 0}
          <select
            aria-label="{nameOf(entry)} counts as"
            bind:value={() => likeOf(entry), (at) => likes.set(ruleSet + entry.id, at)}
          >
            <option value={-1}>Stats to be typed in</option>
            {#each kit as unit, at (at)}<option value={at}>{nameOfReadyMade(unit)}</option>{/each}
          </select>
        {/if}
      </li>
    {/each}
  </ul>
  {#if found.length > MOST}<p class="hint">
      Search to find the other {counted(found.length - MOST, ENTRIES)}.
    </p>{/if}
  {#snippet actions()}
    <span class="hint" role="status">{counted(ticked.length, ENTRIES)} ticked</span>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={ticked.length === 0}>Make the army</Button>
  {/snippet}
</Dialog>

<style>
  .top {
    align-items: end;
  }

  .top label {
    display: grid;
    flex: 1 1 10rem;
    gap: var(--space-1);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }

  li label {
    flex: 1;
    min-width: 0;
  }
</style>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Library from '@lucide/svelte/icons/library';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { addHouseRules } from '#shared/armies/house-rules';
  import { optionsUnder } from '#shared/armies/muster';
  import type { HouseRules } from '#shared/armies/records';
  import { editionsByGame } from '#shared/catalogues/library/records';
  import { nameOffered, ruleSetsOffered } from '#shared/rules/picked';
  import { searchReference } from '#shared/rules/reference-search';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../library/library';
  import { editorLink, gameDataLink, rulesLink, soloLink } from '../../navigation/links/rules';
  import { go, href } from '../../navigation/routes';
  import BinnedNotice from '../../parts/bin/BinnedNotice.svelte';
  import { useGames } from '../../parts/game-views';
  import OtherGames from '../../parts/picks/OtherGames.svelte';
  import HouseRulesPicker from '../../parts/rules/HouseRulesPicker.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import SearchBox from '../../ui/SearchBox.svelte';
  import HouseRulesEditor from './HouseRulesEditor.svelte';
  import Reference from './Reference.svelte';

  let { rules, houseId, ruleId }: { rules: RuleSet; houseId: string | null; ruleId: string | null } =
    $props();
  const library = useLibrary();
  const { ownRules } = useGames();

  const homeMade = $derived(library.get('ruleSet', rules.id));
  const named = $derived(library.get('houseRules', houseId ?? ''));
  const house = $derived(named?.ruleSet === rules.id ? named : undefined);
  const whole = $derived(rules.reference(optionsUnder(rules, library, house?.id ?? null)));
  // A link to one rule ends the search, which might hide it.
  let query = $derived.by(() => (void ruleId, ''));
  const chapters = $derived(searchReference(whole, query));

  function add(original?: HouseRules): void {
    const { change, id } = addHouseRules(rules, library, original);
    void library.apply(change);
    go(rulesLink(rules.id, { house: id }));
  }
</script>

<Page title={nameOffered(rules, library)} subtitle={rules.blurb} fill>
  {#snippet actions()}
    {#if rules.options.length > 0}
      <HouseRulesPicker
        ruleSet={rules.id}
        value={house?.id ?? null}
        onchange={(id) => go(rulesLink(rules.id, { house: id }), { replace: true })}
      />
      <Button icon={Plus} onclick={() => add()}>New house rules</Button>
    {/if}
    {#if homeMade}
      <Button variant="primary" icon={Pencil} href={editorLink(rules.id)}>Edit</Button>
      {#await ownRules.menu() then { default: Menu }}<Menu record={homeMade} />{/await}
    {/if}
  {/snippet}
  <div class="panes">
    <nav class="pane stack" aria-label="Contents">
      <div class="row"><SearchBox label="Search the rules" bind:value={query} /></div>
      <Button icon={Library} href={gameDataLink()}>Game data</Button>
      <Button icon={Pencil} href={href('rules/new')}>Write your own</Button>
      <Button icon={Dices} href={soloLink()}>Solo play</Button>
      {#each editionsByGame(library) as [newest] (newest!.gameId)}
        <a class="game" href={gameDataLink()} dir="auto">{newest!.name}</a>
      {/each}
      {#each ruleSetsOffered(library, rules.id) as each (each.id)}
        {const id = $derived(each.id)}
        <div>
          <a class="game" href={rulesLink(id)} aria-current={id === rules.id ? 'page' : undefined}>
            {nameOffered(each, library)}
          </a>
          {#if id === rules.id}
            <ol>
              {#each whole as { title, rules: [first] }, index (index)}
                <li><a href={rulesLink(id, { house: house?.id, rule: first?.id })}>{title}</a></li>
              {/each}
            </ol>
          {/if}
        </div>
      {/each}
      <OtherGames />
    </nav>
    <div class="pane text"><Reference {rules} {chapters} {house} {ruleId} /></div>
    {#if house}
      <aside class="pane" aria-label="House rules editor">
        {#if house.deletedAt}<BinnedNotice record={house} />{:else}
          {#key house.id}<HouseRulesEditor {rules} {house} onduplicate={() => add(house)} />{/key}
        {/if}
      </aside>
    {/if}
  </div>
</Page>

<style>
  nav {
    flex: 0 0 14rem;
  }

  .text {
    flex: 1;
    border-left: 1px solid var(--line);
  }

  aside {
    --pane-paper: var(--paper-raised);
    flex: 0 0 28rem;
    border-left: 1px solid var(--line);
    background: var(--paper-raised);
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  .game {
    font: 700 var(--text-lg) var(--font-heading);
    overflow-wrap: anywhere;
  }

  [aria-current] {
    color: var(--accent);
  }

  ol {
    margin-top: var(--space-1);
    padding-left: 1.25rem;
  }

  li {
    padding: 0.125rem 0;
  }

  li::marker {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>

<!-- @component Where a home-made rule set begins: a blank, one of the examples, or a friend's file. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { alone, cardOf } from '#shared/games/home-made/builder/cards';
  import { BLANK, EXAMPLES } from '#shared/games/home-made/examples';
  import { HOUSE_COLOUR } from '#shared/print/subject';
  import { useLibrary } from '../../../library/library';
  import { useShell } from '../../../navigation/importing';
  import { href } from '../../../navigation/routes';
  import Card from '../../../parts/Card.svelte';
  import Button from '../../../ui/Button.svelte';
  import Page from '../../../ui/Page.svelte';
  import { startRuleSet } from './start-rule-set';

  const library = useLibrary();
  const shell = useShell();
</script>

<Page
  title="Write your own rules"
  subtitle="It gets the builder, the cards, the tracker and the odds"
  back={{ href: href('rules'), label: 'Back to the rules' }}
>
  {#snippet actions()}
    <Button icon={FileDown} onclick={() => shell.startImport()}>Import a rule set</Button>
  {/snippet}
  <ul class="bare-list">
    <li class="panel stack blank">
      <h2>A blank page</h2>
      <p>
        Name some stats, set out the turn and chain a few rolls. It is all forms and lists, with no code to
        write.
      </p>
      <Button variant="primary" onclick={() => startRuleSet(BLANK, library)}>Start from nothing</Button>
      <p class="hint">Or take an example below, which is ready to play, and change whatever you like.</p>
    </li>
    {#each EXAMPLES as example (example.name)}
      {const unit = $derived(example.kit[0]!)}
      <li class="panel stack">
        <h2>{example.name}</h2>
        <p>{example.blurb}</p>
        <p class="caps">{example.turn.phases.map(({ name }) => name.replace(' ', '\u00a0')).join(' › ')}</p>
        <div class="card"><Card face={cardOf(example, alone(unit))} colour={HOUSE_COLOUR} /></div>
        <Button aria-label="Start from this: {example.name}" onclick={() => startRuleSet(example, library)}>
          Start from this
        </Button>
      </li>
    {/each}
  </ul>
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(16rem, 22%), 1fr));
    gap: var(--space-4);
    max-width: 90rem;
    margin: 0 auto;
  }

  .blank {
    display: grid;
    grid-column: 1 / -1;
    justify-items: start;
    gap: var(--space-1);
    border: 1px dashed var(--line-strong);
    background: none;
  }

  .card {
    --card-text: 0.8125rem;
  }

  li > :global(.button) {
    margin-top: auto;
  }
</style>

<!-- @component A card on screen. It is as wide as its place, and all of it is sized by `--card-text`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Sitter } from '#shared/collection/photos/find-photo';
  import type { CardFace } from '#shared/rules/rule-set';
  import { stopped } from '#shared/rules/wording';
  import Boxes from '../ui/Boxes.svelte';
  import SourceBadge from '../ui/SourceBadge.svelte';
  import TextTable from '../ui/TextTable.svelte';
  import StatValue from '../ui/StatValue.svelte';
  import CardTable from './CardTable.svelte';
  import Portrait from './photos/Portrait.svelte';

  interface Props extends Sitter {
    face: CardFace;
    colour: string;
    /** In a game: how many boxes of each track are not yet lost. */
    left?: number[];
    /** Names the special rules without their words, where there is little room. */
    brief?: boolean;
    /** Shown at the foot, as markers are. */
    children?: Snippet;
  }

  let { face, colour, left, brief = false, children, profileId, unitId }: Props = $props();

  /** In letters. A longer rule is folded, and a card with more in all scrolls under its heading. */
  const MOST = { rule: 320, card: 1500, perRow: 120 };
  const letters = $derived(
    face.rules.reduce((sum, { text }) => sum + text.length, 0) +
      face.tables.flatMap(({ rows }) => rows).length * MOST.perRow,
  );
  const long = $derived(!brief && letters > MOST.card);

  /** By name, so that when a rule comes or goes, those after it keep their folds and are not laid out again. */
  const keyedRules = $derived.by(() => {
    const seen: Record<string, number> = Object.create(null);
    return face.rules.map((rule) => ({
      rule,
      key: `${(seen[rule.term] = (seen[rule.term] ?? 0) + 1)} ${rule.term}`,
    }));
  });
</script>

{#snippet words({ text, source }: CardFace['rules'][number])}
  <span class="words">{text}</span>
  {#if source !== 'author'}<SourceBadge {source} />{/if}
{/snippet}

<article aria-label="Card of {face.name}" class={{ long }} style:--colour={colour}>
  <header>
    <Portrait name={face.name} {colour} {profileId} {unitId} size="2.75em" />
    <div>
      <p class="name" dir="auto">{face.name}</p>
      <p class="subtitle">{[face.subtitle, face.cost].filter(Boolean).join(' · ')}</p>
    </div>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
  <div class="body" tabindex={long ? 0 : undefined}>
    {#if face.flags.length > 0}<p class="flags">{face.flags.join(' · ')}</p>{/if}
    {#if face.stats.length > 0}
      <dl class="stats figures">
        {#each face.stats as { label, value }, index (index)}
          <div>
            <dt>{label}</dt>
            <dd><StatValue {value} /></dd>
          </div>
        {/each}
      </dl>
    {/if}
    <div class="rules">
      {#each face.tables as table, index (index)}<CardTable {...table} />{/each}
      {#each face.ranges ?? [] as { title, bands }, index (index)}
        <TextTable {title} head={bands.map(({ label }) => label)} rows={[bands.map(({ value }) => value)]} />
      {/each}
      {#if brief}
        <p>
          {#each face.rules as rule, index (index)}
            {index ? ', ' : ''}<strong title={rule.text}>{rule.term}</strong>
          {/each}
        </p>
      {:else}
        {#each keyedRules as { rule, key } (key)}
          {#if long && rule.text.length > MOST.rule}
            <details>
              <summary><strong>{rule.term}</strong></summary>
              {@render words(rule)}
            </details>
          {:else}
            <p><strong>{stopped(rule.term)}</strong> {@render words(rule)}</p>
          {/if}
        {/each}
      {/if}
    </div>
    {#each face.tracks as track, index (index)}
      <div class="track">
        <span class="caps" aria-hidden="true">{track.label}</span>
        <Boxes label={track.label} total={track.boxes} left={left?.[index]} />
      </div>
    {/each}
  </div>
  {@render children?.()}
</article>

<style>
  article {
    --box-size: var(--card-box, 1em);
    display: flex;
    flex-direction: column;
    gap: 0.55em;
    padding: 1.15em 0.85em 0.85em;
    border: 1px solid var(--line-strong);
    border-radius: 0.6em;
    background: linear-gradient(var(--colour) 0.4em, transparent 0) var(--paper-raised);
    box-shadow: var(--shadow);
    font-size: var(--card-text, 1rem);
    overflow-wrap: anywhere;
  }

  .body {
    display: contents;
  }

  .long {
    min-height: 14em;
    max-height: calc(100dvh - 6rem);
  }

  .long .body {
    display: flex;
    flex-direction: column;
    gap: inherit;
    margin-inline-end: -0.6em;
    padding-inline-end: 0.6em;
    overflow-y: auto;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.7em;
  }

  .name {
    font: 700 1.45em / 1.05 var(--font-heading);
    font-variant-numeric: lining-nums;
  }

  .subtitle {
    color: var(--ink-soft);
    font-size: 0.875em;
  }

  .flags {
    padding: 0.1em 0.5em;
    border: 1px solid;
    background: var(--danger-wash);
    color: var(--danger);
    font-size: 0.875em;
    font-weight: 700;
    text-align: center;
  }

  .stats {
    display: flex;
    flex-wrap: wrap;
    padding: 0.25em 0;
    border-block: 1px solid var(--line-strong);
    text-align: center;
  }

  .stats div {
    flex: 1 1 auto;
    padding: 0 0.15em;
  }

  .stats div + div {
    border-left: 1px solid var(--line);
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.75em;
    font-weight: 600;
  }

  dd {
    font-size: 1.45em;
    font-weight: 700;
    line-height: 1.05;
  }

  .rules {
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.35em;
    font-size: 0.875em;
    line-height: 1.25;
  }

  .words {
    white-space: pre-line;
  }

  .rules :global(:is(th, td)) {
    padding: 0.15em 0.25em;
    font-size: 0.9em;
  }

  /* A narrow column would otherwise break its heading letter by letter. */
  .rules :global(:is(thead th, td)) {
    overflow-wrap: normal;
  }

  .track {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }

  .caps {
    flex: none;
    font-size: 0.875em;
  }
</style>

<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import { departures } from '#shared/armies/house-rules';
  import type { HouseRules } from '#shared/armies/records';
  import { showValue } from '#shared/base/fields';
  import type { Chapter, RuleSet } from '#shared/rules/rule-set';
  import { stopped } from '#shared/rules/wording';
  import { rulesLink } from '../../navigation/links/rules';
  import EmptyState from '../../ui/EmptyState.svelte';
  import SourceBadge from '../../ui/SourceBadge.svelte';
  import TextTable from '../../ui/TextTable.svelte';

  interface Props {
    rules: RuleSet;
    chapters: Chapter[];
    house: HouseRules | undefined;
    /** The rule that the link asked for. */
    ruleId: string | null;
  }

  let { rules, chapters, house, ruleId }: Props = $props();
  const changed = $derived(departures(rules, house));
  const hasAuthor = $derived(!rules.definition);
  const asked = $derived(ruleId);
  let article: HTMLElement;

  $effect(() => {
    const rule = asked === null ? null : article.querySelector<HTMLElement>('[aria-current]');
    rule?.scrollIntoView({ block: 'start' });
    rule?.focus({ preventScroll: true });
  });
</script>

<article bind:this={article} aria-label="Reference">
  <p class="credit hint">
    {rules.credit}
    {#if hasAuthor}Where the source is silent, we have settled the point and marked it <SourceBadge
        source="ruling"
      />.{/if}
  </p>
  {#each chapters as chapter, index (index)}
    <section>
      <h2>{chapter.title}</h2>
      <ul class="bare-list">
        {#each chapter.rules as rule (rule.id)}
          <li tabindex="-1" aria-current={rule.id === asked ? 'location' : undefined}>
            <p>
              {#if rule.term}<strong>{stopped(rule.term)}</strong>{/if}
              {rule.text}
              {#if rule.source !== 'author'}<SourceBadge source={rule.source} />{/if}
            </p>
            {#if rule.table}<div class="table"><TextTable {...rule.table} /></div>{/if}
            {#each changed.filter(({ id }) => rule.options?.includes(id)) as option (option.id)}
              <p class="house">
                <b>House rule.</b>
                {option.label}: {showValue(option, house?.values[option.id]) || 'none'}, in place of
                {showValue(option, option.initial) || 'none'}.
              </p>
            {/each}
            <a
              href={rulesLink(rules.id, { house: house?.id, rule: rule.id })}
              aria-label="Link to {rule.term ?? 'this rule'}"
            >
              <Link aria-hidden="true" />
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {:else}
    <EmptyState title="No rule matches" text="Try fewer words, or another rule set." />
  {/each}
</article>

<style>
  article {
    max-width: 44rem;
    margin: 0 auto 30vh;
  }

  .credit {
    overflow-wrap: anywhere;
  }

  h2 {
    margin: var(--space-5) 0 var(--space-2);
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line-strong);
    color: var(--accent);
  }

  li {
    position: relative;
    margin: 0 calc(-1 * var(--space-3));
    padding: 0.3125rem var(--space-5) 0.3125rem var(--space-3);
    border-radius: var(--radius);
    outline: none;
  }

  li > p:first-child {
    font: 1.125rem / 1.35 var(--font-heading);
    font-variant-numeric: lining-nums;
  }

  [aria-current] {
    background: var(--accent-wash);
    box-shadow: inset 0.1875rem 0 var(--accent);
  }

  .table {
    margin: var(--space-2) 0;
    overflow-x: auto;
  }

  .house {
    margin-top: var(--space-1);
    padding-left: var(--space-2);
    border-left: 0.1875rem solid var(--brass);
    font-size: var(--text-sm);
  }

  a {
    position: absolute;
    top: var(--space-1);
    right: 0;
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    font-size: var(--text-xs);
  }

  li:not(:hover) a:not(:focus) {
    opacity: 0;
  }
</style>

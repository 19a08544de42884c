<script lang="ts">
  import type { Warning } from '#shared/rules/rule-set';
  import { rulesLink } from '../../navigation/links/rules';
  import Notice from '../../ui/Notice.svelte';

  interface Props {
    warnings: Warning[];
    ruleSet: string;
    houseRulesId: string | null;
  }

  let { warnings, ruleSet, houseRulesId }: Props = $props();
</script>

<div role="status" aria-label="Warnings">
  {#each warnings as { level, text, rule }, index (index)}
    <Notice tone={level === 'illegal' ? 'problem' : 'note'}>
      {text}
      {#if rule}<a href={rulesLink(ruleSet, { house: houseRulesId, rule })}>See the rule</a>{/if}
    </Notice>
  {/each}
</div>

<style>
  /* Always in view, yet below the controls, which must not move under the pointer as warnings come and go. */
  div {
    position: sticky;
    bottom: calc(-1 * var(--space-4));
    display: grid;
    gap: var(--space-1);
  }

  div:has(:global(*)) {
    margin-bottom: calc(-1 * var(--space-4));
    padding: var(--space-2) 0;
    background: var(--pane-paper, var(--paper));
  }
</style>

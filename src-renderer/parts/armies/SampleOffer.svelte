<!-- @component The ways to a first army of a rule set, for a screen that can do nothing without one. -->
<script lang="ts">
  import { addArmy } from '#shared/armies/edits';
  import type { RuleSet, Sample } from '#shared/rules/rule-set';
  import { useLibrary } from '../../library/library';
  import { href } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';

  let { rules, onadd }: { rules: RuleSet; onadd?: () => void } = $props();
  const library = useLibrary();

  function add(sample: Sample): void {
    void library.apply(addArmy(rules.id, sample, library).change);
    onadd?.();
  }
</script>

{#each rules.samples as sample (sample.name)}
  <Button variant="primary" onclick={() => add(sample)}>Add {sample.name}</Button>
{/each}
<Button href={href('armies', { open: 'new' })}>Build your own</Button>

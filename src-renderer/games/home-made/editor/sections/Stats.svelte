<script lang="ts">
  import { modelNames } from '#shared/games/home-made/names';
  import Formula from '../controls/Formula.svelte';
  import StatLine from '../controls/StatLine.svelte';
  import { useEditing } from '../editing';

  const editing = useEditing();
  const { root, definition } = $derived(editing);
</script>

<StatLine noun="stat" of={root.at('stats')} />
<Formula
  label="Wounds that remove a figure"
  of={root.at('wounds')}
  names={modelNames(definition)}
  placeholder="1"
/>

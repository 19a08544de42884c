<script lang="ts">
  import Pick from '../controls/Pick.svelte';
  import Text from '../controls/Text.svelte';
  import { useEditing } from '../editing';

  const editing = useEditing();
  const { root } = $derived(editing);
</script>

<div class="fields">
  <Text label="Name of the rule set" of={root.at('name')} />
  <Text label="Author" of={root.at('author')} />
  <Text label="What it is, in a line" of={root.at('blurb')} size="paragraph" />
  <Pick
    label="Who acts"
    of={root.at('shape')}
    from={{ units: 'Units, whose figures act together', figures: 'Figures, each alone' }}
  />
</div>
<h3 class="caps">Imported rosters</h3>
<p class="hint">
  Name a game system here to play its BattleScribe and New Recruit rosters by these rules. Formulas can then
  read any stat that a roster holds, such as BS, target T or weapon AP. Where one is no number, the players
  are asked.
</p>
<Text label="Game system" of={root.at('system')} placeholder="None" />

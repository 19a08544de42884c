<!-- @component Chooses between ranged and melee weapons. -->
<script lang="ts">
  import type { Field } from '#shared/base/fields';
  import FieldEditor from '../../ui/FieldEditor.svelte';

  const FIELD: Field = {
    type: 'pick',
    id: 'weapons',
    label: 'Weapons',
    initial: 'ranged',
    choices: [
      { id: 'ranged', label: 'Ranged' },
      { id: 'melee', label: 'Melee' },
    ],
  };

  let { melee, onchange }: { melee: boolean; onchange: (melee: boolean) => void } = $props();
</script>

<FieldEditor field={FIELD} value={melee ? 'melee' : 'ranged'} onchange={(id) => onchange(id === 'melee')} />

<script lang="ts">
  import type { Place } from '../editing';

  let { label, of }: { label: string; of: Pick<Place<boolean>, 'value' | 'set'> } = $props();
</script>

<label class="tick">
  <input
    type="checkbox"
    checked={of.value}
    onchange={(event) => of.set(event.currentTarget.checked, `Change ${label}`)}
  />
  {label}
</label>

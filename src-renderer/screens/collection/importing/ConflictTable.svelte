<!-- @component Each conflict's two values, of which the user picks one. -->
<script lang="ts">
  import type { ConflictChoices, ShownConflict, Side } from '#shared/collection/sheets/reconcile';

  interface Props {
    conflicts: readonly ShownConflict[];
    choices: ConflictChoices;
    onchoose: (id: string, side: Side) => void;
  }

  let { conflicts, choices, onchoose }: Props = $props();
  const group = $props.id();
  const SIDES: Side[] = ['library', 'sheet'];
</script>

<table>
  <thead>
    <tr><th>Name</th><th>What differs</th><th>In the library</th><th>In the sheet</th></tr>
  </thead>
  <tbody>
    {#each conflicts as conflict (conflict.id)}
      <tr>
        <th scope="row"><bdi>{conflict.name}</bdi></th>
        <td class="hint"><bdi>{conflict.label}</bdi></td>
        {#each SIDES as side (side)}
          <td class="side">
            <label>
              <input
                type="radio"
                name="{group} {conflict.id}"
                aria-label="{conflict.label} of {conflict.name} in the {side}: {conflict[side]}"
                checked={(choices.chosen?.[conflict.id] ?? choices.prefer) === side}
                onchange={() => onchoose(conflict.id, side)}
              />
              <bdi>{conflict[side]}</bdi>
            </label>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    margin-bottom: var(--space-2);
    overflow-wrap: anywhere;
  }

  .side {
    width: 32%;
    white-space: pre-line;
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  input {
    flex: none;
  }

  label:has(:checked) {
    font-weight: 600;
  }
</style>

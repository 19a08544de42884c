<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import KeyCap from '../ui/KeyCap.svelte';
  import { useKeyGroups } from '../ui/keys';

  let { onclose }: { onclose: () => void } = $props();
  const declared = useKeyGroups();
  const groups = [...new Set(declared.map(({ title }) => title))]
    .map((title) => ({
      title,
      bindings: declared
        .filter((group) => group.title === title)
        .reverse()
        .flatMap((group) => group.bindings()),
    }))
    .filter(({ bindings }) => bindings.length > 0);
</script>

<Dialog title="Keys" wide={groups.length > 1} {onclose}>
  <div class="groups">
    {#each groups as { title, bindings }, group (group)}
      <section>
        <h3 class="caps">{title}</h3>
        <dl>
          {#each bindings as { keys, does }, index (index)}
            <div class="row">
              <dt>{does}</dt>
              <dd class="row">
                {#each [keys].flat() as chord (chord)}<KeyCap keys={chord} />{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    gap: var(--space-4) var(--space-6);
  }

  dl > div {
    justify-content: space-between;
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
  }

  dd {
    gap: var(--space-3);
  }
</style>

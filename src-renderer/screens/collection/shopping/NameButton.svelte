<!-- @component A name that opens a dialog, among names that are links. -->
<script lang="ts">
  let { name, onclick }: { name: string; onclick: () => void } = $props();
</script>

<button type="button" {onclick}><bdi>{name}</bdi></button>

<style>
  button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-align: start;
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }
</style>

// An example's page in a frame, which grows with its content.
import { withBase } from "vitepress";
import { defineComponent, h, onMounted, ref } from "vue";

const STYLE = {
  width: "100%",
  height: "24rem",
  border: "1px solid var(--vp-c-divider)",
  borderRadius: "8px",
  boxSizing: "content-box",
  background: "white",
  colorScheme: "light",
};

function fitToContent(frame: HTMLIFrameElement): void {
  const page = frame.contentDocument?.documentElement;
  if (!page) return;
  // An element's usual limit follows the window's height, which here follows the element.
  page.style.setProperty("--games-height", "24rem");
  page.style.fontFamily = "system-ui, sans-serif";
  new ResizeObserver(() => (frame.style.height = `${page.offsetHeight}px`)).observe(page);
}

export const Live = defineComponent({
  props: { page: { type: String, required: true } },
  setup(props) {
    // A frame in the static HTML could load before anything listens for that.
    const isMounted = ref(false);
    onMounted(() => (isMounted.value = true));
    return () =>
      isMounted.value &&
      h("iframe", {
        src: withBase(`/live/${props.page}`),
        title: `The example ${props.page}, running`,
        loading: "lazy",
        style: STYLE,
        onLoad: ({ target }: Event) => fitToContent(target as HTMLIFrameElement),
      });
  },
});

import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme-without-fonts";
import { Live } from "./live";
import "./style.css";

export default {
  extends: DefaultTheme,
  enhanceApp: ({ app }) => void app.component("Live", Live),
} satisfies Theme;

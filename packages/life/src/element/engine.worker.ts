import { serve } from "@games/grid/internal/helper";
import { engine } from "./engine/engine";

serve(engine);

import { serve } from "@games/grid/internal/helper";
import { lightThinker } from "./light-thinker";

serve(lightThinker);

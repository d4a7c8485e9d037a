import { serve } from "@games/grid/internal/helper";
import { solvingThinker } from "./solving-thinker";

serve(solvingThinker);

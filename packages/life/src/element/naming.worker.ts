import { serve } from "@games/grid/internal/helper";
import { naming } from "./engine/naming";

serve(naming);

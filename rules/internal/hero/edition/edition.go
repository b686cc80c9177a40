// Package edition holds every number and switch in which the editions, and tables' house rules, differ.
package edition

// An Edition is every number and switch in which tables differ. The files in
// editions/ explain them; a limit tag bounds what a house rule may make of one.
type Edition struct {
	Title    string `toml:"title"`
	Metres   bool   `toml:"metres"`
	Defaults struct {
		Figured  bool `toml:"figured"`
		CV       int  `toml:"cv" limit:"0,100"`
		Defense  int  `toml:"defense" limit:"0,100"`
		SPD      int  `toml:"spd" limit:"1,12"`
		REC      int  `toml:"rec" limit:"0,100"`
		END      int  `toml:"end" limit:"0,1000"`
		Stun     int  `toml:"stun" limit:"1,1000"`
		Leaping  int  `toml:"leaping" limit:"0,500"`
		Running  int  `toml:"running" limit:"0,500"`
		Swimming int  `toml:"swimming" limit:"0,500"`
	} `toml:"defaults"`
	Time struct {
		TiesBySPD        bool `toml:"ties_by_spd"`
		SPDChangeWaits   bool `toml:"spd_change_waits"`
		BlockerActsFirst bool `toml:"blocker_acts_first"`
	} `toml:"time"`
	Powers struct {
		DropAtOnce bool `toml:"drop_at_once"`
	} `toml:"powers"`
	Movement struct {
		HalfMove            string `toml:"half_move" of:"down,up,metres"`
		CellsPerEND         int    `toml:"cells_per_end" limit:"1,100"`
		MostPush            int    `toml:"most_push" limit:"0,100"`
		PushEND             int    `toml:"push_end" limit:"0,100"`
		NoncombatMultiple   int    `toml:"noncombat_multiple" limit:"1,16"`
		NoncombatNeedsPeace bool   `toml:"noncombat_needs_peace"`
		VelocityPerCell     int    `toml:"velocity_per_cell" limit:"0,100"`
		ClimbCost           int    `toml:"climb_cost" limit:"1,10"`
		GlideSink           int    `toml:"glide_sink" limit:"0,10"`
		MostFallDice        int    `toml:"most_fall_dice" limit:"0,30"`
		GroundTurnMode      bool   `toml:"ground_turn_mode"`
	} `toml:"movement"`
	TurnMode struct {
		Divisor   int `toml:"divisor" limit:"0,100"`
		Least     int `toml:"least" limit:"1,100"`
		MostTurns int `toml:"most_turns" limit:"1,100"`
		Sharpest  int `toml:"sharpest" limit:"1,4"`
	} `toml:"turn_mode"`
	Effort struct {
		PointsPerEND   int  `toml:"points_per_end" limit:"1,100"`
		MostPush       int  `toml:"most_push" limit:"0,100"`
		ENDPerBurntDie int  `toml:"end_per_burnt_die" limit:"1,100"`
		EntanglePoints int  `toml:"entangle_points" limit:"5,10"`
		AidPoints      int  `toml:"aid_points" limit:"5,10"`
		DefenseEND     int  `toml:"defense_end" limit:"0,100"`
		MartialIsFree  bool `toml:"martial_is_free"`
	} `toml:"effort"`
	Adjustments struct {
		// TenUnits is what ten units of a figure cost in points, if that is not 10.
		TenUnits map[string]int `toml:"ten_units" limit:"1,1000"`
		Fade     int            `toml:"fade" limit:"1,1000"`
	} `toml:"adjustments"`
	ToHit struct {
		Base           int  `toml:"base"`
		AreaDCV        int  `toml:"area_dcv"`
		PartialCover   int  `toml:"partial_cover"`
		HeavyCover     int  `toml:"heavy_cover"`
		UnderwaterDCV  int  `toml:"underwater_dcv"`
		BlockAgain     int  `toml:"block_again"`
		NearAreaIsDCV0 bool `toml:"near_area_is_dcv_0"`
		DMCVFalls      bool `toml:"dmcv_falls"`
		GrabbedOCV     int  `toml:"grabbed_ocv"`
		GrabHalvesOCV  bool `toml:"grab_halves_ocv"`
		ToThrow        bool `toml:"to_throw"`
		WithThrown     bool `toml:"with_thrown"`
	} `toml:"to_hit"`
	Range struct {
		CellsPerPenalty int `toml:"cells_per_penalty" limit:"0,100"`
		Free            int `toml:"free" limit:"1,500"`
		PerDoubling     int `toml:"per_doubling"`
		Dark            int `toml:"dark"`
		DarkPerCell     int `toml:"dark_per_cell"`
	} `toml:"range"`
	Damage struct {
		Multiplier                 []int `toml:"multiplier" limit:"0,20"`
		AnyDefenseStopsKillingStun bool  `toml:"any_defense_stops_killing_stun"`
		UnconsciousStunMultiple    int   `toml:"unconscious_stun_multiple" limit:"1,10"`
		DyingAt                    int   `toml:"dying_at"`
		FireDice                   int   `toml:"fire_dice" limit:"0,200"`
		DoublingCap                bool  `toml:"doubling_cap"`
		UnconsciousImpacts         bool  `toml:"unconscious_impacts"`
		UnderwaterClasses          int   `toml:"underwater_classes" limit:"-100,0"`
		HitLocations               bool  `toml:"hit_locations"`
		HardenedStopsPenetrating   bool  `toml:"hardened_stops_penetrating"`
		ExplosionFreeCells         int   `toml:"explosion_free_cells" limit:"0,100"`
	} `toml:"damage"`
	Knockback struct {
		Dice                   int    `toml:"dice" limit:"0,100"`
		Flying                 int    `toml:"flying"`
		ZeroG                  int    `toml:"zero_g"`
		Underwater             int    `toml:"underwater"`
		Killing                int    `toml:"killing"`
		Martial                int    `toml:"martial"`
		ForcePerGroundDie      int    `toml:"force_per_ground_die" limit:"1,100"`
		AcrobaticsPenalty      string `toml:"acrobatics_penalty" of:"none,down,up"`
		AcrobaticsKeepsFooting bool   `toml:"acrobatics_keeps_footing"`
		LedgeReach             int    `toml:"ledge_reach" limit:"0,500"`
		PassesTheProne         bool   `toml:"passes_the_prone"`
		AcrobaticsWhenStunned  bool   `toml:"acrobatics_when_stunned"`
		KnockdownOnly          bool   `toml:"knockdown_only"`
		HurtsWalls             bool   `toml:"hurts_walls"`
	} `toml:"knockback"`
	Recovery struct {
		LeavesHelpless      bool `toml:"leaves_helpless"`
		WakingENDIsStun     bool `toml:"waking_end_is_stun"`
		EachPhaseTo         int  `toml:"each_phase_to" limit:"-1000,0"`
		EachTurnTo          int  `toml:"each_turn_to" limit:"-1000,0"`
		SlowlyTo            int  `toml:"slowly_to" limit:"-1000,0"`
		SlowTurns           int  `toml:"slow_turns" limit:"1,100"`
		HealingDays         int  `toml:"healing_days" limit:"1,1000"`
		InSegmentOfKnockout bool `toml:"in_segment_of_knockout"`
	} `toml:"recovery"`
	Walls struct {
		MaterialsHaveDef   bool `toml:"materials_have_def"`
		DefAddsToToughness bool `toml:"def_adds_to_toughness"`
		HaveED             bool `toml:"have_ed"`
	} `toml:"walls"`
	Maneuvers struct {
		Strike      maneuverRule `toml:"strike"`
		Haymaker    maneuverRule `toml:"haymaker"`
		Kick        maneuverRule `toml:"kick"`
		MoveBy      maneuverRule `toml:"move_by"`
		MoveThrough maneuverRule `toml:"move_through"`
		Grab        maneuverRule `toml:"grab"`
		Disarm      maneuverRule `toml:"disarm"`
		Trip        maneuverRule `toml:"trip"`
		Shove       maneuverRule `toml:"shove"`
		Pull        maneuverRule `toml:"pull"`
		Dodge       struct {
			DCV int `toml:"dcv"`
		} `toml:"dodge"`
	} `toml:"maneuvers"`
	Materials map[string]Material `toml:"materials"`

	materialNames []string
}

//! The usual ways to misunderstand the rules. A report names one only if playing the script with
//! it gives exactly the student's snake.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    PassesObstacles,
    CoversObstacles,
    StopsOnObstacle,
    EndsAtObstacle,
    SkipsBlockedTurn,
    MovesOnUnseen,
    LooksPastObstacle,
    PlaysOnAfterHit,
    CrossesBody,
    SkipsTurnIntoBody,
    SkipsFatalTurn,
    EndsFacingBody,
    CountsTheGate,
    StartsInside,
    OneStepFewer,
    OneStepMore,
    SwapsUpAndDown,
    SwapsLeftAndRight,
    SkipsLastTurn,
}

impl Mistake {
    /// The likelier come first, since several may give the same map.
    pub(super) const ALL: [Self; 19] = [
        Self::LooksPastObstacle,
        Self::EndsAtObstacle,
        Self::PassesObstacles,
        Self::CoversObstacles,
        Self::StopsOnObstacle,
        Self::SkipsBlockedTurn,
        Self::MovesOnUnseen,
        Self::PlaysOnAfterHit,
        Self::SkipsTurnIntoBody,
        Self::CrossesBody,
        Self::SkipsFatalTurn,
        Self::EndsFacingBody,
        Self::CountsTheGate,
        Self::StartsInside,
        Self::OneStepFewer,
        Self::OneStepMore,
        Self::SwapsUpAndDown,
        Self::SwapsLeftAndRight,
        Self::SkipsLastTurn,
    ];

    /// What the program does.
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::PassesObstacles => "the snake passes through obstacles",
            Self::CoversObstacles => "the snake runs over obstacles",
            Self::StopsOnObstacle => "the snake stops on an obstacle, and not before it",
            Self::EndsAtObstacle => "an obstacle ends the game, and not only the turn",
            Self::SkipsBlockedTurn => "a turn with an obstacle in its way is skipped whole",
            Self::MovesOnUnseen => "the head moves by the whole count, though an obstacle stops it",
            Self::LooksPastObstacle => "the body is hit though an obstacle shields it",
            Self::PlaysOnAfterHit => "the game goes on after the snake has hit itself",
            Self::CrossesBody => "the snake crosses its own body",
            Self::SkipsTurnIntoBody => "a self-hit on a turn's first step only skips the turn",
            Self::SkipsFatalTurn => "the steps before a self-hit are not marked",
            Self::EndsFacingBody => "ending a turn facing the body is taken for a hit",
            Self::CountsTheGate => "the gate is counted as the first step",
            Self::StartsInside => "the snake starts inside the gate, so its first turn is too long",
            Self::OneStepFewer => "every turn is one step too short",
            Self::OneStepMore => "every turn is one step too long",
            Self::SwapsUpAndDown => "up and down are swapped",
            Self::SwapsLeftAndRight => "left and right are swapped",
            Self::SkipsLastTurn => "the last turn is not played",
        }
    }
}

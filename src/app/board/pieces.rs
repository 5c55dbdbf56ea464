//! The components that say which plate or peg an entity shows.

use crate::app::gameplay::prelude::*;

#[derive(Component, Debug)]
#[require(Transform, Visibility)]
pub struct BoardPlate(pub Plate);

#[derive(Component, Debug)]
#[require(Transform, Visibility)]
pub struct BoardPeg(pub Peg);

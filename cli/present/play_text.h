/* For `dclint show`: what the game makes of one class, baseclass or race. */
#pragma once

#include "present/in_play.h"

void print_class_in_play(const in_play *design, size_t class);
void print_race_in_play(const in_play *design, size_t race);
void print_baseclass_in_play(const in_play *design, size_t baseclass);

//! The problems of Programmers, one file each. `docs/maintaining.md` says how to add one.

/// Declares each file as a module, puts its `listing` in `ALL`, and tests that it holds.
macro_rules! listings {
    ($($level:ident { $($file:ident,)* })*) => {
        $(mod $level { $(pub mod $file;)* })*

        pub const ALL: &[fn() -> super::listing::Listing] = &[$($($level::$file::listing,)*)*];

        #[cfg(test)]
        mod holds {
            $($(
                #[test]
                fn $file() {
                    crate::catalogue::proof::holds(super::$level::$file::listing());
                }
            )*)*
        }
    };
}

listings! {
    level1 {
        alternating_case_12930,
        average_12944,
        babbling_two_133499,
        bandaging_250137,
        budget_12982,
        caesar_cipher_12926,
        card_decks_159994,
        claw_machine_64061,
        cola_bottles_132267,
        collatz_12943,
        count_p_and_y_12916,
        count_primes_12921,
        dart_game_17682,
        data_analysis_250121,
        desktop_cleanup_161990,
        digit_sum_12931,
        digits_descending_12933,
        divisible_numbers_12910,
        divisor_count_sum_77884,
        dot_product_70128,
        even_or_odd_12937,
        failure_rate_42889,
        find_kim_12919,
        flexible_hours_388351,
        folding_bills_340199,
        food_fight_134240,
        fruit_seller_135808,
        gcd_and_lcm_12940,
        gym_suits_42862,
        hall_of_fame_138477,
        hamburgers_133502,
        harshad_number_12947,
        hide_phone_number_12948,
        keypad_67256,
        knights_weapons_136798,
        kth_number_42748,
        letters_descending_12917,
        lotto_best_and_worst_77484,
        making_primes_12977,
        matrix_sum_12950,
        memory_scores_176963,
        middle_letters_12903,
        missing_digits_86051,
        missing_money_82612,
        mock_exam_42840,
        most_gifts_258712,
        nearest_same_letter_142086,
        neighbouring_cells_250125,
        new_id_72410,
        next_square_12934,
        no_repeated_numbers_12906,
        number_partner_131128,
        numbers_and_words_81301,
        numbers_spaced_by_x_12954,
        park_mats_340198,
        park_walk_172928,
        personality_test_118666,
        phoneketmon_1845,
        privacy_expiry_150370,
        remainder_one_87389,
        remove_the_smallest_12935,
        repainting_161989,
        report_results_92334,
        reversed_digits_12932,
        reversed_ternary_68935,
        running_race_178871,
        secret_cipher_155652,
        secret_map_17681,
        signed_sum_76501,
        sloppy_keypad_160586,
        small_substrings_147355,
        smallest_wallet_86491,
        sort_strings_by_letter_12915,
        split_the_string_140108,
        spoiler_words_468370,
        star_rectangle_12969,
        string_basics_12918,
        string_to_integer_12925,
        sum_between_12912,
        sum_of_divisors_12928,
        sums_of_two_68644,
        taking_out_parcels_389478,
        three_musketeers_131705,
        unfinished_runner_42576,
        video_player_340213,
        watermelon_pattern_12922,
        year_2016_12901,
        yellow_lights_468371,
    }
    level2 {
        archery_92342,
        at_most_two_bits_apart_77885,
        base_n_game_17687,
        binary_conversion_70129,
        bracket_conversion_60058,
        cache_17680,
        carpet_42842,
        circular_sums_131701,
        clothes_42578,
        compression_17684,
        consecutive_sum_178870,
        deliveries_and_pickups_150369,
        delivery_12978,
        desert_islands_154540,
        discount_days_131127,
        dividing_numbers_135807,
        doing_assignments_176962,
        emoticon_sale_150368,
        equal_queue_sums_118667,
        fatigue_87946,
        feature_releases_42586,
        fibonacci_12945,
        file_name_sort_17686,
        friends_four_blocks_17679,
        game_map_shortest_path_1844,
        h_index_42747,
        hotel_rooms_155651,
        interception_system_181188,
        jaden_case_12951,
        joystick_42860,
        jump_and_teleport_12980,
        land_grab_12913,
        largest_number_42746,
        least_common_multiple_12953,
        lifeboats_42885,
        long_jump_12914,
        magic_elevator_148653,
        making_a_large_number_42883,
        matrix_product_12949,
        maze_escape_159993,
        menu_renewal_72411,
        min_and_max_12939,
        mining_172927,
        n_queens_12952,
        news_clustering_17677,
        next_greater_number_154539,
        next_larger_number_12911,
        number_conversion_154538,
        oil_drilling_250136,
        open_chat_42888,
        parcel_boxes_131704,
        parking_fees_92341,
        phone_book_42577,
        primes_from_digits_42839,
        primes_in_base_k_92335,
        process_queue_42587,
        puzzle_challenge_340212,
        ranking_search_72412,
        removing_pairs_12973,
        ricochet_robot_169199,
        roll_cake_132265,
        rotating_borders_77485,
        rotating_brackets_76502,
        seesaw_pairs_152996,
        server_expansions_389479,
        skill_tree_49993,
        slicing_a_square_array_87390,
        smallest_dot_product_12941,
        social_distancing_81302,
        spicier_42626,
        splitting_the_grid_86971,
        stock_prices_42584,
        string_compression_60057,
        sums_of_runs_12924,
        table_hash_147354,
        tangerines_138476,
        target_number_43165,
        that_song_just_now_17683,
        tournament_bracket_12985,
        tower_of_hanoi_12946,
        triangle_snail_68645,
        trucks_on_a_bridge_42583,
        tuple_64065,
        two_by_n_tiling_12900,
        valid_parentheses_12909,
        visited_length_49994,
        vowel_dictionary_84512,
        word_chain_12981,
    }
    level3 {
        banned_users_64064,
        base_stations_12979,
        best_album_42579,
        best_set_12938,
        connecting_islands_42861,
        disk_controller_42627,
        double_priority_queue_42628,
        express_with_n_42895,
        farthest_nodes_49189,
        immigration_43238,
        integer_triangle_43105,
        networks_43162,
        number_game_12987,
        overtime_12927,
        picking_up_the_item_87694,
        race_track_67259,
        ranking_49191,
        return_to_base_132266,
        shared_taxi_72413,
        sheep_and_wolves_92343,
        speed_cameras_42884,
        staff_appraisal_152995,
        travel_route_43164,
        way_to_school_42898,
        word_ladder_43163,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::ALL;

    #[test]
    fn each_file_is_listed_under_its_own_level_and_number() {
        let mut files = BTreeSet::new();
        for path in glob::glob("src/catalogue/programmers/*/*.rs").unwrap().flatten() {
            let folder = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
            let number = path.file_stem().unwrap().to_str().unwrap().rsplit('_').next().unwrap();
            files.insert(format!("{folder} {number}"));
        }
        let listings = ALL.iter().map(|listing| listing());
        let listed =
            listings.map(|listing| format!("level{} {}", listing.level.unwrap(), listing.id));
        assert_eq!(listed.collect::<BTreeSet<_>>(), files);
    }
}

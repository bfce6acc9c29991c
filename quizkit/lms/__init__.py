"""Files in and out: rosters, gradebooks, question banks and paper. Also the calls to an LMS or an OpenID provider."""

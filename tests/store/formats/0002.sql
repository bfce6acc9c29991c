BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE class_templates (
	class_id INTEGER NOT NULL, 
	template TEXT NOT NULL, 
	released_at DATETIME, 
	title TEXT NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	position INTEGER, 
	CONSTRAINT pk_class_templates PRIMARY KEY (class_id, template), 
	CONSTRAINT fk_class_templates_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_templates" VALUES(1,'add',NULL,'Adding up',0,NULL);
CREATE TABLE class_topics (
	class_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	released_at DATETIME, 
	reading TEXT NOT NULL, title TEXT DEFAULT '' NOT NULL, unit TEXT DEFAULT '' NOT NULL, hidden BOOLEAN DEFAULT 0 NOT NULL, position INTEGER, 
	CONSTRAINT pk_class_topics PRIMARY KEY (class_id, topic), 
	CONSTRAINT fk_class_topics_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "class_topics" VALUES(1,'sums','2027-03-01 12:00:00.000000','Núñez, §2','','',0,1);
INSERT INTO "class_topics" VALUES(1,'beta-update',NULL,'','','',0,2);
INSERT INTO "class_topics" VALUES(1,'conjugate-pairs',NULL,'','','',0,3);
INSERT INTO "class_topics" VALUES(1,'ridge-map',NULL,'','','',0,4);
INSERT INTO "class_topics" VALUES(1,'gaussian-process',NULL,'','','',0,5);
INSERT INTO "class_topics" VALUES(1,'leave-one-out',NULL,'','','',0,6);
INSERT INTO "class_topics" VALUES(1,'sequential-validation',NULL,'','','',0,7);
INSERT INTO "class_topics" VALUES(1,'evidence',NULL,'','','',0,8);
INSERT INTO "class_topics" VALUES(1,'total-variance',NULL,'','','',0,9);
INSERT INTO "class_topics" VALUES(1,'calibration',NULL,'','','',0,10);
INSERT INTO "class_topics" VALUES(1,'temperature-scaling',NULL,'','','',0,11);
INSERT INTO "class_topics" VALUES(1,'conformal',NULL,'','','',0,12);
INSERT INTO "class_topics" VALUES(1,'grid-cost',NULL,'','','',0,13);
INSERT INTO "class_topics" VALUES(1,'bayesian-optimization',NULL,'','','',0,14);
INSERT INTO "class_topics" VALUES(1,'leapfrog',NULL,'','','',0,15);
INSERT INTO "class_topics" VALUES(1,'elbo',NULL,'','','',0,16);
INSERT INTO "class_topics" VALUES(1,'diffusion',NULL,'','','',0,17);
INSERT INTO "class_topics" VALUES(1,'deep-learning-as-bayes',NULL,'','','',0,18);
INSERT INTO "class_topics" VALUES(1,'shares',NULL,'','','',0,19);
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	slug TEXT NOT NULL, 
	title TEXT NOT NULL, 
	timezone TEXT NOT NULL, 
	join_code TEXT NOT NULL, 
	simulated BOOLEAN NOT NULL, archived_at DATETIME, 
	CONSTRAINT uq_classes_join_code UNIQUE (join_code), 
	CONSTRAINT uq_classes_slug UNIQUE (slug)
);
INSERT INTO "classes" VALUES(1,'stats','stats','America/New_York','UTDKAU66',0,NULL);
INSERT INTO "classes" VALUES(2,'last-year','last-year','UTC','JHZWE4JU',0,'2027-03-01 12:00:00.000000');
CREATE TABLE corrections (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	by_id INTEGER, 
	by_name TEXT NOT NULL, 
	reverses_id INTEGER, 
	quiz_id INTEGER, 
	template TEXT, 
	draws TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_corrections_by_id FOREIGN KEY(by_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_corrections_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_corrections_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE SET NULL, 
	CONSTRAINT fk_corrections_reverses_id FOREIGN KEY(reverses_id) REFERENCES corrections (id), 
	CONSTRAINT uq_corrections_reverses_id UNIQUE (reverses_id)
);
INSERT INTO "corrections" VALUES(1,1,'full-credit','add in week-1','Unclear wording',1,'Teacher',NULL,1,'add',NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "corrections" VALUES(2,1,'reversal','correction 1','It was clear',1,'Teacher',1,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "corrections" VALUES(3,1,'override','add in week-1','Right method',1,'Teacher',NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "corrections" VALUES(4,1,'full-credit','add','Cut short',NULL,'Teacher',NULL,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE drafts (
	task_id INTEGER NOT NULL, 
	texts JSON NOT NULL, 
	confidence INTEGER, 
	revision INTEGER NOT NULL, 
	saved_at DATETIME NOT NULL, stamps JSON, 
	CONSTRAINT pk_drafts PRIMARY KEY (task_id), 
	CONSTRAINT fk_drafts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(23,'["1275"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "ef1b507c3858:1", "confidence": "ef1b507c3858:1"}');
INSERT INTO "drafts" VALUES(24,'["161", "322"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "b8c205d68680:1", "1": "b8c205d68680:1", "confidence": "b8c205d68680:1"}');
INSERT INTO "drafts" VALUES(25,'["2; 3; 7"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "378ad1c1ec9e:1", "confidence": "378ad1c1ec9e:1"}');
INSERT INTO "drafts" VALUES(26,'["138"]',NULL,1,'2027-03-01 12:00:00.000000','{"0": "ccdb3f476c13:1", "confidence": "ccdb3f476c13:1"}');
CREATE TABLE extensions (
	quiz_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	due DATETIME, 
	extra_minutes INTEGER NOT NULL, excused BOOLEAN DEFAULT 0 NOT NULL, opens DATETIME, minutes INTEGER, attempts INTEGER, 
	CONSTRAINT pk_extensions PRIMARY KEY (quiz_id, person_id), 
	CONSTRAINT fk_extensions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_extensions_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "extensions" VALUES(1,3,'2027-03-09 12:00:00.000000',10,0,NULL,NULL,NULL);
CREATE TABLE faults (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	template TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	seed TEXT, 
	count INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT uq_faults_template_detail UNIQUE (template, detail)
);
INSERT INTO "faults" VALUES(1,'third','ZeroDivisionError: division by zero','7',1,'2027-03-01 12:00:00.000000');
CREATE TABLE files (
	digest TEXT NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_files PRIMARY KEY (digest)
);
INSERT INTO "files" VALUES('3d7cd79b27dee4a44452585e049c708dcd9fb8792af8617697910a268ec21a2f',X'7072656469637465642C61637475616C0D0A36322E352C33352E310D0A3136332E312C3136382E370D0A3136322E392C3138342E370D0A3132392E322C3132322E330D0A3132352E342C3132362E390D0A39392E382C37382E330D0A3130332E312C3130332E330D0A38392E352C39322E370D0A39382E352C38312E320D0A3137312E342C3137352E340D0A3130372E382C39342E330D0A3131372E352C3130312E390D0A38302E322C39300D0A3132342E332C3132352E380D0A3132312E372C3132380D0A3133332E312C3135322E380D0A3136302E352C3136342E380D0A38312E332C37372E380D0A38392E392C3130322E350D0A39382E312C3131392E320D0A38312E382C39332E330D0A37382E342C36382E320D0A36322C36392E370D0A3134352E392C3133322E310D0A37322E392C36352E390D0A3136382E332C3135350D0A3134362E352C3134372E330D0A36382E382C36350D0A3133322E332C3134302E370D0A38322E382C3130372E340D0A3135322E322C3134382E370D0A37392E322C36312E340D0A3133392E312C3132352E340D0A3135332E352C3137362E330D0A3133302E382C3132312E340D0A3136362E392C3136382E380D0A37342E362C39352E340D0A3133332E372C3131362E340D0A36362E372C36322E340D0A3136352E342C3138330D0A3132372E322C3133310D0A3135302E392C3137302E390D0A3135362C3134382E370D0A3130372E332C3134302E350D0A3131342C3131382E370D0A3132342E372C3132342E380D0A37352E352C38322E370D0A36382E372C36360D0A38332E392C34322E370D0A3135392E382C3134382E310D0A3130362C3131310D0A3135372E342C3134342E320D0A3130302E392C3130392E330D0A3130372E372C3134332E360D0A39342E392C39352E340D0A3131342E392C3130372E320D0A3131352C3135312E370D0A36332E352C36372E350D0A3136392E362C3134372E370D0A39382C3131342E310D0A3134332C3133372E310D0A3136302C3137362E380D0A3134372E362C3134392E340D0A39342E392C39392E370D0A37342E352C38362E320D0A36322E382C35372E350D0A36362E312C37392E390D0A3137352E352C3139322E320D0A3134342E372C3135362E330D0A3130392E342C3130312E320D0A3136312E352C3136332E310D0A39302C37320D0A3132312C3134372E320D0A3131302E372C3133362E390D0A3131382C3131342E320D0A3134392E342C3135322E390D0A3131312E362C3131302E320D0A3137362E362C3136342E360D0A3134312E342C3134342E350D0A39342E312C3130312E350D0A3132342E382C3133392E360D0A3137362E332C3137392E340D0A3133372E372C3135322E380D0A3136332E322C3134392E310D0A39312E392C39302E370D0A');
INSERT INTO "files" VALUES('584f7e32f0f298cbfcd6213f8b1c7fbfeb5c1482454bb2efd3679948b330748d',X'3C73766720786D6C6E733D22687474703A2F2F7777772E77332E6F72672F323030302F737667222077696474683D2234343022206865696768743D22323330222076696577426F783D2230203020343430203233302220666F6E742D66616D696C793D22417269616C2C204C696265726174696F6E2053616E732C2073616E732D73657269662220746578742D616E63686F723D226D6964646C65223E0A20203C646566733E0A202020203C6D61726B65722069643D2268656164222076696577426F783D223020302031302031302220726566583D22392220726566593D223522206D61726B657257696474683D223622206D61726B65724865696768743D223622206F7269656E743D226175746F223E0A2020202020203C7061746820643D224D302030203130203520302031307A222066696C6C3D2223333333222F3E0A202020203C2F6D61726B65723E0A20203C2F646566733E0A20203C726563742077696474683D2234343022206865696768743D22323330222066696C6C3D2223666666222F3E0A20203C672066696C6C3D2223656566326638223E0A202020203C7265637420783D223131332220793D223130222077696474683D22383422206865696768743D22323130222072783D223132222F3E0A202020203C7265637420783D223234332220793D223130222077696474683D22383422206865696768743D22323130222072783D223132222F3E0A20203C2F673E0A20203C672066696C6C3D226E6F6E6522207374726F6B653D222333333322207374726F6B652D77696474683D223222206D61726B65722D656E643D2275726C28236865616429223E0A202020203C7061746820643D224D34302031333020313333203930222F3E0A202020203C7061746820643D224D3430203133302031333320313730222F3E0A202020203C7061746820643D224D31353520383048323631222F3E0A202020203C7061746820643D224D3135352038302032363620313635222F3E0A202020203C7061746820643D224D3135352031383048323631222F3E0A202020203C7061746820643D224D3238352038302033373820313230222F3E0A202020203C7061746820643D224D323835203138302033373820313430222F3E0A20203C2F673E0A20203C672066696C6C3D222366666622207374726F6B653D222333333322207374726F6B652D77696474683D2232223E0A202020203C636972636C652063783D223430222063793D223133302220723D223232222F3E0A202020203C636972636C652063783D22343030222063793D223133302220723D223232222F3E0A20203C2F673E0A20203C672066696C6C3D2223323435396334223E0A202020203C636972636C652063783D22313535222063793D2238302220723D223232222F3E0A202020203C636972636C652063783D22313535222063793D223138302220723D223232222F3E0A202020203C636972636C652063783D22323835222063793D2238302220723D223232222F3E0A202020203C636972636C652063783D22323835222063793D223138302220723D223232222F3E0A20203C2F673E0A20203C6720666F6E742D73697A653D223231222066696C6C3D2223666666223E0A202020203C7465787420783D223135352220793D223837223E413C2F746578743E0A202020203C7465787420783D223135352220793D22313837223E423C2F746578743E0A202020203C7465787420783D223238352220793D223837223E433C2F746578743E0A202020203C7465787420783D223238352220793D22313837223E443C2F746578743E0A20203C2F673E0A20203C6720666F6E742D73697A653D223138222066696C6C3D2223323232223E0A202020203C7465787420783D2234302220793D22313336223E696E3C2F746578743E0A202020203C7465787420783D223430302220793D22313336223E6F75743C2F746578743E0A202020203C7465787420783D223135352220793D223338223E4C6179657220313C2F746578743E0A202020203C7465787420783D223238352220793D223338223E4C6179657220323C2F746578743E0A20203C2F673E0A3C2F7376673E0A');
CREATE TABLE "flags" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	comment TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	resolved_at DATETIME, 
	resolver_id INTEGER, seen JSON, for_all_staff BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_flags_task_id UNIQUE (task_id), 
	CONSTRAINT fk_flags_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_flags_resolver_id FOREIGN KEY(resolver_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "flags" VALUES(1,1,'Is this right?','2027-03-01 12:00:00.000000',NULL,NULL,'[{"comment": "Is this right?", "open": false, "finished": true, "texts": [""], "confidence": null, "readings": [], "problems": [], "refused": [], "tries": 2, "hints": 1, "feedback": true, "solution": true}]',0);
CREATE TABLE grades (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	response_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	score TEXT NOT NULL, 
	code TEXT NOT NULL, 
	message TEXT NOT NULL, 
	mistake TEXT, 
	correction_id INTEGER, 
	at DATETIME NOT NULL, text TEXT, staged_by INTEGER, 
	CONSTRAINT fk_grades_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id), 
	CONSTRAINT fk_grades_response_id FOREIGN KEY(response_id) REFERENCES responses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_grades_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "grades" VALUES(1,1,1,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(2,2,1,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(3,3,5,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(4,4,6,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(5,5,7,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(6,6,8,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(7,7,9,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(8,8,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(9,9,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(10,10,10,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(11,11,11,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(12,12,12,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(13,13,13,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(14,14,14,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(15,15,15,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(16,16,16,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(17,17,17,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(18,18,18,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(19,19,19,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(20,20,20,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(21,21,20,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(22,22,21,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(23,23,22,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(24,24,24,'incorrect','0','mistake','','multiplies',NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(25,25,23,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(26,26,23,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(27,27,25,'correct','1','correct','',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(28,24,24,'correct','1','full-credit','This question was faulty.',NULL,1,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(29,24,24,'incorrect','0','mistake','','multiplies',2,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(30,24,24,'partial','1/3','override','','multiplies',3,'2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "grades" VALUES(31,24,24,'correct','1','full-credit','This question was faulty.',NULL,4,'2027-03-01 12:00:00.000000',NULL,4);
CREATE TABLE handshakes (
	token_hash TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	facts JSON NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_handshakes PRIMARY KEY (token_hash)
);
INSERT INTO "handshakes" VALUES('d38a7189b544b5232908a73dc521a68a5217e9ef3706fbdbd2cb3e45f20f1f7f','made-up','{}','2027-03-01 12:10:00.000000');
CREATE TABLE identities (
	person_id INTEGER NOT NULL, 
	issuer TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	linked_at DATETIME NOT NULL, 
	CONSTRAINT pk_identities PRIMARY KEY (issuer, subject), 
	CONSTRAINT fk_identities_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "identities" VALUES(2,'https://lms.example.edu','3','2027-03-01 12:00:00.000000');
CREATE TABLE late_texts (
	task_id INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_late_texts PRIMARY KEY (task_id, part), 
	CONSTRAINT fk_late_texts_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "late_texts" VALUES(23,0,'7','2027-03-01 12:00:00.000000');
CREATE TABLE links (
	token_hash TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	person_id INTEGER, 
	issuer_id INTEGER, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (token_hash), 
	CONSTRAINT fk_links_issuer_id FOREIGN KEY(issuer_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('239d4ac48607e220412df80460676556ea60d3e50c126deb9b22fe40bf0eed37','reset',3,1,'2027-03-03 12:00:00.000000');
CREATE TABLE lti_columns (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course_id INTEGER NOT NULL, 
	quiz_id INTEGER, 
	url TEXT NOT NULL, 
	CONSTRAINT fk_lti_columns_course_id FOREIGN KEY(course_id) REFERENCES lti_courses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_columns_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_columns_course_id_url UNIQUE (course_id, url)
);
INSERT INTO "lti_columns" VALUES(1,1,1,'https://lms.example.edu');
CREATE TABLE lti_courses (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform_id INTEGER NOT NULL, 
	class_id INTEGER NOT NULL, 
	context_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	columns_url TEXT NOT NULL, 
	members_url TEXT NOT NULL, 
	scopes JSON NOT NULL, 
	compare_at DATETIME, 
	failures INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	CONSTRAINT fk_lti_courses_platform_id FOREIGN KEY(platform_id) REFERENCES lti_platforms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_courses_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_courses_platform_id_context_id UNIQUE (platform_id, context_id)
);
INSERT INTO "lti_courses" VALUES(1,1,1,'2','Stats','https://lms.example.edu','https://lms.example.edu','[]',NULL,0,'');
CREATE TABLE lti_keys (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	private TEXT NOT NULL, 
	made_at DATETIME NOT NULL, 
	retired_at DATETIME
);
INSERT INTO "lti_keys" VALUES(1,'not a key','2027-03-01 12:00:00.000000','2024-06-05 12:00:00.000000');
CREATE TABLE lti_members (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	course_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	subject TEXT NOT NULL, 
	CONSTRAINT fk_lti_members_course_id FOREIGN KEY(course_id) REFERENCES lti_courses (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lti_members_course_id_subject UNIQUE (course_id, subject)
);
INSERT INTO "lti_members" VALUES(1,1,2,'3');
CREATE TABLE lti_platforms (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	deployment_id TEXT NOT NULL, 
	auth_url TEXT NOT NULL, 
	token_url TEXT NOT NULL, 
	keys_url TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	own_url TEXT NOT NULL, 
	hosts JSON NOT NULL, 
	trusted BOOLEAN NOT NULL, 
	sender TEXT, 
	busy_until DATETIME, 
	CONSTRAINT uq_lti_platforms_issuer_client_id_deployment_id UNIQUE (issuer, client_id, deployment_id)
);
INSERT INTO "lti_platforms" VALUES(1,'LMS','https://lms.example.edu','c','1','https://lms.example.edu','https://lms.example.edu','https://lms.example.edu','https://lms.example.edu','https://lms.example.edu','["https://lms.example.edu"]',0,NULL,NULL);
CREATE TABLE lti_scores (
	column_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	accepted TEXT, 
	tried TEXT, 
	stamp DATETIME NOT NULL, 
	settled BOOLEAN NOT NULL, 
	failures INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	retry_at DATETIME, 
	CONSTRAINT pk_lti_scores PRIMARY KEY (column_id, member_id), 
	CONSTRAINT fk_lti_scores_column_id FOREIGN KEY(column_id) REFERENCES lti_columns (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lti_scores_member_id FOREIGN KEY(member_id) REFERENCES lti_members (id) ON DELETE CASCADE
);
INSERT INTO "lti_scores" VALUES(1,1,'1 of 3','1 of 3','2027-03-01 12:00:00.000000',1,0,'',NULL);
CREATE TABLE members (
	class_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	active BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	login TEXT NOT NULL, 
	email TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	lms_id TEXT NOT NULL, 
	section TEXT NOT NULL, 
	extra_time_percent INTEGER NOT NULL, role_from_lms BOOLEAN, grants_extensions BOOLEAN DEFAULT 0 NOT NULL, own_sections_only BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (class_id, person_id), 
	CONSTRAINT fk_members_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,1,'instructor',1,'Teacher','','','','','',0,NULL,0,0);
INSERT INTO "members" VALUES(1,2,'student',1,'Ana','','','','','',0,NULL,0,0);
INSERT INTO "members" VALUES(1,3,'student',1,'Ben','','','','','',0,NULL,0,0);
INSERT INTO "members" VALUES(2,1,'instructor',1,'Teacher','','','','','',0,NULL,0,0);
CREATE TABLE misreads (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	code TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_misreads_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "misreads" VALUES(1,2,'1 +','syntax','2027-03-01 12:00:00.000000');
CREATE TABLE pending (
	correction_id INTEGER NOT NULL, 
	until DATETIME, 
	CONSTRAINT pk_pending PRIMARY KEY (correction_id), 
	CONSTRAINT fk_pending_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id) ON DELETE CASCADE
);
INSERT INTO "pending" VALUES(4,'2027-03-01 12:00:45.000000');
CREATE TABLE people (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	login TEXT, 
	name TEXT NOT NULL, 
	password_hash TEXT, 
	role TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT uq_people_login UNIQUE (login)
);
INSERT INTO "people" VALUES(1,'teacher','Teacher','','instructor','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(2,'ana','Ana','$argon2id$v=19$m=19456,t=2,p=1$0KwE1/sS3m7HS84qNKgXug$PpsXw0OmhkaNxM3p6IB9+S0sbjVm3k6EYS73wuwYdyg','student','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(3,'ben','Ben','','student','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(4,NULL,'Guest',NULL,'guest','2027-03-01 12:00:00.000000');
INSERT INTO "people" VALUES(5,NULL,'Half Way',NULL,'student','2027-03-01 12:00:00.000000');
CREATE TABLE quizzes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	slug TEXT NOT NULL, 
	"plan" JSON NOT NULL, 
	withholds BOOLEAN NOT NULL, opens_at DATETIME, closes_at DATETIME, 
	CONSTRAINT fk_quizzes_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_quizzes_class_id_slug UNIQUE (class_id, slug)
);
INSERT INTO "quizzes" VALUES(1,1,'week-1','{"opens": null, "due": "2027-03-08T12:00:00Z", "access_code": "", "id": "week-1", "title": "Week 1", "questions": [{"template": "add", "topic": null, "one_of": null, "kind": null, "count": 1, "points": "1"}, {"template": "add-then-double", "topic": null, "one_of": null, "kind": null, "count": 1, "points": "1"}, {"template": "divisors", "topic": null, "one_of": null, "kind": null, "count": 1, "points": "1"}], "instructions": "", "sections": [], "minutes": 30, "attempts": 1, "mode": "quiz", "tries": null, "late": [], "keep": "best", "feedback": "hand-in", "solutions": "due", "mark_predictions": false, "withhold": false}',0,NULL,'2027-03-09 12:10:00.000000');
CREATE TABLE responses (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	task_id INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	hints_seen INTEGER NOT NULL, 
	confidence INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_responses_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT uq_responses_task_id_attempt_part UNIQUE (task_id, attempt, part)
);
INSERT INTO "responses" VALUES(1,1,1,0,'3038',0,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(2,1,2,0,'111',1,80,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(3,5,1,0,'(42, 18)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(4,6,1,0,'[0.464, 0.692]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(5,7,1,0,'(5 + S)/16',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(6,8,1,0,'1/3',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(7,9,1,0,'It falls',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(8,10,1,0,'0.5',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(9,10,1,1,'7/9',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(10,10,1,2,'8',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(11,11,1,0,'33.2',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(12,12,1,0,'[4.6, 9.4]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(13,13,1,0,'7.5',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(14,14,1,0,'Split the cases at random: 500 for training and 88 for calibration; Fit the model to the training cases; Find the absolute error on each calibration case; Let $q$ be the error of rank 76, counting from the smallest; For a new case, report the prediction $\pm\, q$',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(15,15,1,0,'A Gamma prior on a failure rate, with exponential waiting times; A normal prior on a mean, with normal values; A normal prior on a cubic''s coefficients, with normal noise; A Gamma prior on a Poisson mean, with counts of failures',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(16,16,1,0,'(11/3, 4/9)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(17,17,1,0,'0.378',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(18,18,1,0,'2, 0.76, 0.19',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(19,19,1,0,'(0, 0), (8, -5.19)',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(20,20,1,0,'[[6.25, 6], [6, 10.25]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(21,20,1,1,'[[0.3653, -0.2138], [-0.2138, 0.2227]]',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(22,21,1,0,'Set C',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(23,22,1,0,'odd',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(24,23,1,0,'1275',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(25,24,1,0,'161',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(26,24,1,1,'322',0,NULL,'2027-03-01 12:00:00.000000');
INSERT INTO "responses" VALUES(27,25,1,0,'2; 3; 7',0,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE "results" (
	task_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	template TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	quiz_id INTEGER, 
	sitting_id INTEGER, 
	at DATETIME NOT NULL, 
	tried BOOLEAN NOT NULL, 
	first_right BOOLEAN NOT NULL, 
	first_score DOUBLE NOT NULL, 
	unaided BOOLEAN NOT NULL, 
	mistake TEXT, 
	confidence INTEGER, 
	seconds DOUBLE, 
	tries INTEGER NOT NULL, 
	credit TEXT NOT NULL, 
	staged_by INTEGER DEFAULT '0' NOT NULL, 
	replaced_by INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_results PRIMARY KEY (task_id, staged_by), 
	CONSTRAINT fk_results_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_results_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1,2,1,'add','sums','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,0,0.0,1,'multiplies',80,0.0,2,'1',0,0);
INSERT INTO "results" VALUES(5,3,5,'beta-design-a-prior','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(6,3,6,'beta-draw-belief','beta-update','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(7,3,7,'beta-mean-formula','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(8,3,8,'beta-next-success','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(9,3,9,'beta-stronger-prior','beta-update','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(10,3,10,'beta-two-rates','beta-update','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(11,3,11,'conformal-from-data','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(12,3,12,'conformal-interval','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(13,3,13,'conformal-mark-threshold','conformal','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(14,3,14,'conformal-procedure','conformal','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(15,3,15,'conjugate-closed-form','conjugate-pairs','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(16,3,16,'conjugate-normal-posterior','conjugate-pairs','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(17,3,17,'dropout-connected','deep-learning-as-bayes','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(18,3,18,'gp-draw-band','gaussian-process','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(19,3,19,'ridge-draw-line','ridge-map','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(20,3,20,'ridge-posterior-covariance','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(21,3,21,'ridge-prior-curves','ridge-map','check',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(22,3,22,'sum-parity','sums','predict',NULL,NULL,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,0.0,1,'1',0,0);
INSERT INTO "results" VALUES(23,2,24,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',1,0,3.33333333333333314829e-01,1,'multiplies',NULL,NULL,1,'1/3',0,4);
INSERT INTO "results" VALUES(23,2,24,'add','sums','check',1,2,'2027-03-01 12:00:00.000000',0,1,1.0,1,NULL,NULL,NULL,1,'1',4,0);
INSERT INTO "results" VALUES(24,2,23,'add-then-double','sums','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
INSERT INTO "results" VALUES(25,2,25,'divisors','shares','check',1,2,'2027-03-01 12:00:00.000000',1,1,1.0,1,NULL,NULL,NULL,1,'1',0,0);
CREATE TABLE reteachings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	template TEXT NOT NULL, 
	mistake TEXT, 
	round_id INTEGER, 
	quiz_id INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_reteachings_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reteachings_round_id FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE, 
	CONSTRAINT fk_reteachings_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE
);
INSERT INTO "reteachings" VALUES(1,1,'add','multiplies',1,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE rounds (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	guests BOOLEAN NOT NULL, 
	counts BOOLEAN NOT NULL, 
	phase TEXT NOT NULL, 
	ballot INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	code TEXT, 
	host_id INTEGER, 
	withholds BOOLEAN NOT NULL, 
	opened_at DATETIME, 
	closed_at DATETIME, 
	revealed_at DATETIME, 
	changed_at DATETIME NOT NULL, 
	CONSTRAINT fk_rounds_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rounds_host_id FOREIGN KEY(host_id) REFERENCES people (id) ON DELETE SET NULL, 
	CONSTRAINT fk_rounds_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id), 
	CONSTRAINT uq_rounds_code UNIQUE (code)
);
INSERT INTO "rounds" VALUES(1,1,29,1,1,1,'queued',1,0,NULL,NULL,0,NULL,NULL,NULL,'2027-03-01 12:00:00.000000');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sessions_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('f3ca7d5bdf7575fe5733dff8fe5f9fa521c2e08d6209a07dfd0e215fb9f9ba22',4,'2027-08-28 12:00:00.000000');
CREATE TABLE sittings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id INTEGER NOT NULL, 
	quiz_id INTEGER, 
	preview BOOLEAN NOT NULL, 
	marks_predictions BOOLEAN NOT NULL, 
	free_points TEXT NOT NULL, 
	possible TEXT NOT NULL, 
	minutes INTEGER, 
	due DATETIME, 
	started_at DATETIME NOT NULL, 
	deadline DATETIME, 
	handed_in_at DATETIME, homework BOOLEAN DEFAULT 0 NOT NULL, late_percent INTEGER, reopened_to DATETIME, 
	CONSTRAINT fk_sittings_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sittings_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id)
);
INSERT INTO "sittings" VALUES(1,3,NULL,0,1,'0','2',NULL,NULL,'2027-03-01 12:00:00.000000',NULL,NULL,0,NULL,NULL);
INSERT INTO "sittings" VALUES(2,2,1,0,0,'0','3',30,'2027-03-08 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:30:00.000000','2027-03-01 12:00:00.000000',0,NULL,NULL);
INSERT INTO "sittings" VALUES(3,3,1,0,0,'0','3',30,'2027-03-09 12:00:00.000000','2027-03-01 12:00:00.000000','2027-03-01 12:40:00.000000',NULL,0,NULL,NULL);
CREATE TABLE snapshots (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest TEXT NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT uq_snapshots_digest UNIQUE (digest)
);
INSERT INTO "snapshots" VALUES(1,'cd91f94d25b45aa02929028b50e59dc5bcc7baf41e13f94b54b78e4065148f85','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 62 + 49?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"111","mistakes":[{"name":"multiplies","value":"3038","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 111.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(2,'c6563e1dc738ec3da037f89e38eb5cec6ee071ba77398ccdb7695a084f29a18c','{"version":1,"title":"A third of a number","item":{"prompt":"What is a third of 783?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"261","rtol":"1/100","atol":"0","mistakes":[{"name":"multiplies","value":"2349","feedback":"Divide.","may_coincide":false}]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(3,'96d3cada8f801ffd4e3a6f3a5505186f38d014026b9c8cd8d19d0b89cf5fd0a9','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 66 + 66?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"132","mistakes":[{"name":"multiplies","value":"4356","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 132.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(4,'f82c6d6b32a8d257186e30b5a73ba1905ca248bbd32ecdc1e17076a82085937b','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 19 + 20 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"odd","options":["even","odd","neither"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 39.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(5,'259a086d5073623e7aa2167615013112d5850855f0170df027d3bbe8cd83306a','{"version":1,"title":"Any prior with this mean and this firmness","item":{"prompt":"You need a $\\mathrm{Beta}(a, b)$ prior for the share of patients who respond to a drug. Its mean must be 0.7. It must also be firm\nenough that, even if the first 10 patients all respond, the posterior mean is at most 0.75.\n\nGive any $a$ and $b$ that do both.","parts":[{"name":"answer","prompt":"","answer":{"kind":"satisfying","example":[["a","42"],["b","18"]],"conditions":["a > 0","b > 0","a/(a+b) = 7/10","(a+10)/(a+b+10) <= 3/4"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior-strength","value":{"kind":"satisfying","example":[["a","7/10"],["b","3/10"]],"conditions":["a > 0","b > 0","a/(a+b) = 7/10"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is right, but the prior is too weak. Scale both counts up together.","may_coincide":false},{"name":"swaps-counts","value":{"kind":"satisfying","example":[["a","18"],["b","42"]],"conditions":["a > 0","b > 0","b/(a+b) = 7/10"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"The mean is $a/(a+b)$: it is $a$ that counts the successes.","may_coincide":false},{"name":"odds-for-mean","value":{"kind":"satisfying","example":[["a","42"],["b","60"]],"conditions":["a > 0","b > 0","a/b = 7/10"],"rtol":"1/100","atol":"0","mistakes":[]},"feedback":"$a/b$ is the odds. The mean is $a/(a+b)$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Write $s = a + b$ for the prior''s strength. The mean then fixes $a = 0.7 s$.","The posterior mean is $(a + 10)/(s + 10)$. Find how large $s$ must be, and take any larger value."],"solution":"With strength $s = a + b$, the mean fixes $a = 0.7 s$. After 10 successes you need\n\n$$\\frac{0.7 s + 10}{s + 10} \\le 0.75, \\quad \\text{so} \\quad\ns \\ge \\frac{10 \\times 0.25}{0.05} = 50$$\n\nAny such $s$ will do. For example, $s = 60$ gives $a = 42$ and $b = 18$. The mean says\nwhere a prior sits, and the strength says how many observations it takes to move it.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(6,'b900f47413dd041bdb06fdb9e8114c28d96ebf3533c9617a9a14a915742c96cb','{"version":1,"title":"Change your mind","item":{"prompt":"How often does a seed from this packet sprout? You expect about **8 in 20**, and you trust that as much as if you had watched\n20 seeds. The curve shows this belief. You are 90% sure that the true rate is in the range that\nthe flat blue line marks.\n\nNow you watch 30 seeds, and **21 of the 30** succeed.\n\nDraw the range that you should now be 90% sure of. A guess is fine.","parts":[{"name":"answer","prompt":"","answer":{"kind":"span","low":0.464366,"high":0.691958,"axis":"x","features":[{"measure":"centre","within":0.05,"weight":2.0,"feedback":""},{"measure":"width","factor":1.4,"weight":1.0,"feedback":""}],"start":[0.229721,0.581936],"axes":{"x":[0.0,1.0,false],"y":[0.0,7.5,false]},"mistakes":[{"name":"ignores-prior","value":[0.586204,0.813796],"feedback":"That trusts only the new seeds. What you believed before still counts, as much as 20 more.","may_coincide":false},{"name":"ignores-data","value":[0.229721,0.581936],"feedback":"That keeps your old belief, but the 30 new seeds count too.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Pool the 20 imagined seeds with the 30 real ones. What share of them all succeeded?","You know more than you did. Should the range be wider than before, or narrower?"],"solution":"Treat your old belief as 8 successes in 20 seeds, and add what you saw. Your new estimate is\n\n$$\\frac{8 + 21}{20 + 30} = 0.58$$\n\nIt rests on 50 seeds instead of 20, so the range narrows. It was 0.23 to 0.58, and is\nnow 0.46 to 0.69.\n\nThe belief before is called the **prior**, and the belief after is the **posterior**. Going from one to the\nother is a Bayesian update.","figure":{"title":"Which success rates are believable?","x_label":"True success rate","y_label":"How believable","description":"Your belief is a hump, with its middle 90% from 0.23 to 0.58. What you saw is at 0.7.","x_range":[0.0,1.0],"y_range":[0.0,7.5],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Belief before","x":[0.0,0.00833333,0.0166667,0.025,0.0333333,0.0416667,0.05,0.0583333,0.0666667,0.075,0.0833333,0.0916667,0.1,0.108333,0.116667,0.125,0.133333,0.141667,0.15,0.158333,0.166667,0.175,0.183333,0.191667,0.2,0.208333,0.216667,0.225,0.233333,0.241667,0.25,0.258333,0.266667,0.275,0.283333,0.291667,0.3,0.308333,0.316667,0.325,0.333333,0.341667,0.35,0.358333,0.366667,0.375,0.383333,0.391667,0.4,0.408333,0.416667,0.425,0.433333,0.441667,0.45,0.458333,0.466667,0.475,0.483333,0.491667,0.5,0.508333,0.516667,0.525,0.533333,0.541667,0.55,0.558333,0.566667,0.575,0.583333,0.591667,0.6,0.608333,0.616667,0.625,0.633333,0.641667,0.65,0.658333,0.666667,0.675,0.683333,0.691667,0.7,0.708333,0.716667,0.725,0.733333,0.741667,0.75,0.758333,0.766667,0.775,0.783333,0.791667,0.8,0.808333,0.816667,0.825,0.833333,0.841667,0.85,0.858333,0.866667,0.875,0.883333,0.891667,0.9,0.908333,0.916667,0.925,0.933333,0.941667,0.95,0.958333,0.966667,0.975,0.983333,0.991667,1.0],"y":[0.0,1.53908e-09,1.79539e-07,2.79344e-06,1.90416e-05,8.25491e-05,0.000268694,0.000717456,0.00165682,0.0034237,0.00647986,0.0114205,0.0189747,0.0299965,0.0454472,0.0663693,0.0938539,0.129002,0.172884,0.226494,0.290707,0.366242,0.453619,0.553133,0.664826,0.788471,0.923561,1.06931,1.22467,1.38831,1.5587,1.73407,1.91252,2.09197,2.27029,2.44529,2.61478,2.77662,2.92876,3.06926,3.19636,3.3085,3.40433,3.48276,3.54294,3.58433,3.60661,3.60979,3.59412,3.56008,3.50844,3.44015,3.35635,3.25837,3.14764,3.02574,2.89429,2.75496,2.60946,2.45945,2.30658,2.15242,1.99846,1.84609,1.69658,1.55106,1.41054,1.27586,1.14774,1.02674,0.913276,0.807628,0.709949,0.620272,0.538523,0.464529,0.398034,0.338715,0.286187,0.240026,0.199773,0.16495,0.135071,0.109651,0.0882122,0.0702954,0.055463,0.0433046,0.0334406,0.0255243,0.0192432,0.014319,0.0105075,0.00759675,0.00540565,0.00378139,0.00259698,0.00174845,0.00115207,0.000741489,0.000465132,0.000283652,0.000167666,9.57292e-05,5.25774e-05,2.76423e-05,1.38291e-05,6.53596e-06,2.89205e-06,1.18454e-06,4.42583e-07,1.4797e-07,4.31283e-08,1.05651e-08,2.06179e-09,2.94986e-10,2.69223e-11,1.20748e-12,1.48166e-14,7.67493e-18,0.0],"faint":false},{"mark":"line","label":"Belief before","x":[0.229721,0.581936],"y":[0.931769,0.931769],"faint":false},{"mark":"rule","label":"What you saw","x":0.7,"y":null}]},"reveal":{"outcome":"You expected 0.4 and saw 0.7. Your new belief lands between the two, nearer to what you saw. It is also narrower, because you know more.","illustration":"beta-update-more-tries","settings":{"tries":30,"fraction":0.7,"a":8,"b":12},"before":{"pairs":[["tries",0]]},"marks":[{"mark":"line","label":"Belief after","x":[0.0,0.00833333,0.0166667,0.025,0.0333333,0.0416667,0.05,0.0583333,0.0666667,0.075,0.0833333,0.0916667,0.1,0.108333,0.116667,0.125,0.133333,0.141667,0.15,0.158333,0.166667,0.175,0.183333,0.191667,0.2,0.208333,0.216667,0.225,0.233333,0.241667,0.25,0.258333,0.266667,0.275,0.283333,0.291667,0.3,0.308333,0.316667,0.325,0.333333,0.341667,0.35,0.358333,0.366667,0.375,0.383333,0.391667,0.4,0.408333,0.416667,0.425,0.433333,0.441667,0.45,0.458333,0.466667,0.475,0.483333,0.491667,0.5,0.508333,0.516667,0.525,0.533333,0.541667,0.55,0.558333,0.566667,0.575,0.583333,0.591667,0.6,0.608333,0.616667,0.625,0.633333,0.641667,0.65,0.658333,0.666667,0.675,0.683333,0.691667,0.7,0.708333,0.716667,0.725,0.733333,0.741667,0.75,0.758333,0.766667,0.775,0.783333,0.791667,0.8,0.808333,0.816667,0.825,0.833333,0.841667,0.85,0.858333,0.866667,0.875,0.883333,0.891667,0.9,0.908333,0.916667,0.925,0.933333,0.941667,0.95,0.958333,0.966667,0.975,0.983333,0.991667,1.0],"y":[0.0,4.20803e-44,9.54157e-36,6.85886e-31,1.81961e-27,7.91146e-25,1.09515e-22,6.87786e-21,2.42114e-19,5.47507e-18,8.72958e-17,1.04873e-15,9.96987e-15,7.78447e-14,5.13857e-13,2.93414e-12,1.47627e-11,6.64437e-11,2.70878e-10,1.01081e-09,3.48321e-09,1.11682e-08,3.35348e-08,9.48317e-08,2.53793e-07,6.45553e-07,1.56657e-06,3.63902e-06,8.11561e-06,1.74225e-05,3.60898e-05,7.22882e-05,0.000140279,0.000264189,0.000483636,0.000861834,0.00149691,0.00253717,0.00420105,0.00680219,0.01078,0.0167351,0.025469,0.0380251,0.0557297,0.080226,0.113499,0.157884,0.216045,0.290936,0.38571,0.503601,0.647756,0.821032,1.02575,1.26346,1.53463,1.83843,2.17249,2.53275,2.9134,3.30686,3.70396,4.09423,4.46621,4.80803,5.10793,5.3549,5.53931,5.6535,5.69226,5.65321,5.537,5.34733,5.09078,4.77645,4.41544,4.02021,3.60391,3.17962,2.75968,2.35512,1.97515,1.6269,1.31525,1.04287,0.810354,0.616535,0.458832,0.333652,0.236785,0.163779,0.110245,0.0721004,0.0457284,0.0280673,0.0166326,0.00949085,0.00519904,0.00272465,0.00136063,0.000644481,0.000288001,0.000120659,4.70406e-05,1.69147e-05,5.54964e-06,1.63965e-06,4.2917e-07,9.74844e-08,1.87126e-08,2.93112e-09,3.57309e-10,3.17173e-11,1.85995e-12,6.19554e-14,9.10255e-16,3.67087e-18,1.40099e-21,1.69221e-27,0.0],"faint":false},{"mark":"line","label":"Belief after","x":[0.464366,0.691958],"y":[1.45643,1.45643],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(7,'d12302cf750ff31bf30e57fdc8e241e7cd1f10fcff74245ad074740b1de39fc5','{"version":1,"title":"The posterior mean as a formula","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(5, 5)$. You will observe 6 runs.\n\nWrite the posterior mean of the rate in terms of $S$, the number of them that will succeed.","parts":[{"name":"answer","prompt":"","answer":{"kind":"expression","key":"(5 + S)/16","variables":{"S":["0","6"]},"mistakes":[{"name":"ignores-prior","value":"S/6","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"mode-for-mean","value":"(4 + S)/14","feedback":"That is where the posterior peaks. Its mean does not subtract 1 from each count.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["With $S$ successes there are $6 - S$ failures.","Add each to its prior count, then take the mean."],"solution":"The posterior is $\\mathrm{Beta}(5 + S,\\; 11 - S)$. Its counts always add up to 16, so\n\n$$\\text{mean} = \\frac{5 + S}{16}$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(8,'e8ea68dff2457503dc2e067a49bcd70282df6e9a7b9ae6bb989a8eca3e9e615f','{"version":1,"title":"Chance that the next trial succeeds","item":{"prompt":"You are estimating how often a training job finishes without diverging. Each run succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(2, 9)$. Of 13 runs, 6 succeed.\n\nWhat is the probability that the next run succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"1/3","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"6/13","feedback":"That is the data alone. The prior''s counts belong in it.","may_coincide":false},{"name":"ignores-data","value":"2/11","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false},{"name":"mode-for-mean","value":"7/22","feedback":"That is the posterior''s peak. A prediction averages over every rate, so it uses the mean.","may_coincide":false},{"name":"trials-for-failures","value":"4/15","feedback":"The second count grows by the failures only, not by all the trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Treat the prior''s counts as earlier successes and failures.","The chance of a success is the posterior mean, and $\\mathrm{Beta}(p, q)$ has mean $p / (p + q)$."],"solution":"Add the successes, 6, to the first count and the failures, 7, to the second: the posterior is\n$\\mathrm{Beta}(8, 16)$. The chance of a success is its mean:\n\n$$\\frac{2 + 6}{2 + 9 + 13} \\approx 0.3333$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(9,'8474d4cd98ddd54bb7981c66a09b44bc9022ff57a9f8847cbcffe633f3a2436d','{"version":1,"title":"A stronger prior, the same data","item":{"prompt":"You are estimating how often a chatbot answers support questions correctly. Each answer succeeds independently at one unknown rate, and your prior for that rate is $\\mathrm{Beta}(1, 4)$. Of 14 answers, 8 succeed.\n\nA colleague has the same data, but both of their prior counts are 2 times yours:\n$\\mathrm{Beta}(2, 8)$. On moving from your prior to theirs, what happens to the probability\nthat the next answer succeeds?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"It falls","options":["It stays the same","It rises","It falls"],"shuffle":true,"mistakes":[{"name":"prior-pulls-up","value":"It rises","feedback":"A stronger prior pulls the estimate toward its own mean, which here is below the data''s fraction.","may_coincide":false},{"name":"ignores-prior-strength","value":"It stays the same","feedback":"The prior''s mean is the same, but it now counts for more trials.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Compare the prior''s mean with the fraction of successes in the data."],"solution":"Your estimate always lies somewhere from the data''s fraction to the prior mean. Larger prior counts act like\nmore earlier trials with the same mean, so they pull the estimate harder toward that mean. The prior mean, $\\frac{1}{5}$, is below the data''s fraction, $\\frac{4}{7}$.\n\n$$\\text{yours} = \\frac{1 + 8}{1 + 4 + 14} \\approx 0.4737$$\n\n$$\\text{theirs} = \\frac{2 + 8}{2 + 8 + 14} \\approx 0.4167$$","figure":{"title":"The posterior, with a line at its mean","x_label":"Success rate","y_label":"Density","description":"Your posterior is a Beta(9, 10) curve.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Your posterior","x":[0.0,0.00833333,0.0166667,0.025,0.0333333,0.0416667,0.05,0.0583333,0.0666667,0.075,0.0833333,0.0916667,0.1,0.108333,0.116667,0.125,0.133333,0.141667,0.15,0.158333,0.166667,0.175,0.183333,0.191667,0.2,0.208333,0.216667,0.225,0.233333,0.241667,0.25,0.258333,0.266667,0.275,0.283333,0.291667,0.3,0.308333,0.316667,0.325,0.333333,0.341667,0.35,0.358333,0.366667,0.375,0.383333,0.391667,0.4,0.408333,0.416667,0.425,0.433333,0.441667,0.45,0.458333,0.466667,0.475,0.483333,0.491667,0.5,0.508333,0.516667,0.525,0.533333,0.541667,0.55,0.558333,0.566667,0.575,0.583333,0.591667,0.6,0.608333,0.616667,0.625,0.633333,0.641667,0.65,0.658333,0.666667,0.675,0.683333,0.691667,0.7,0.708333,0.716667,0.725,0.733333,0.741667,0.75,0.758333,0.766667,0.775,0.783333,0.791667,0.8,0.808333,0.816667,0.825,0.833333,0.841667,0.85,0.858333,0.866667,0.875,0.883333,0.891667,0.9,0.908333,0.916667,0.925,0.933333,0.941667,0.95,0.958333,0.966667,0.975,0.983333,0.991667,1.0],"y":[0.0,9.43841e-12,2.23952e-09,5.31642e-08,4.91562e-07,2.7103e-06,1.07728e-05,3.4156e-05,9.17611e-05,0.000217182,0.000465062,0.00091824,0.00169527,0.00295786,0.0049176,0.0078417,0.0120569,0.0179516,0.0259751,0.0366351,0.0504913,0.0681471,0.0902386,0.117421,0.150351,0.189674,0.236001,0.28989,0.351828,0.422214,0.501336,0.589359,0.68631,0.792065,0.906345,1.02871,1.15854,1.29507,1.43737,1.58438,1.73487,1.88752,2.0409,2.19351,2.3438,2.49016,2.63102,2.76481,2.89001,3.00518,3.10899,3.20022,3.27781,3.34085,3.38861,3.42057,3.43637,3.4359,3.41921,3.38658,3.33847,3.27554,3.19861,3.10867,3.00683,2.89433,2.7725,2.64276,2.50656,2.36538,2.2207,2.074,1.92667,1.78008,1.6355,1.4941,1.35694,1.22495,1.09895,0.979598,0.867433,0.762848,0.6661,0.57732,0.496516,0.423585,0.358323,0.300439,0.249567,0.205282,0.167112,0.134552,0.107078,0.0841616,0.0652769,0.0499143,0.0375878,0.027842,0.0202576,0.0144554,0.0100983,0.00689175,0.00458385,0.00296288,0.00185491,0.00112024,0.000649495,0.000359366,0.000188364,9.26664e-05,4.22783e-05,1.76093e-05,6.55436e-06,2.11586e-06,5.66991e-07,1.17839e-07,1.69504e-08,1.36318e-09,3.79579e-11,7.93144e-14,0.0],"faint":false},{"mark":"rule","label":"Your posterior","x":0.473684,"y":null}]},"reveal":{"outcome":"It falls. The prior mean, $\\frac{1}{5}$, is below the data''s fraction, $\\frac{4}{7}$.","illustration":"beta-update-stronger","settings":{"factor":2,"a":1,"b":4,"n":14,"s":8},"before":{"pairs":[["factor",1]]},"marks":[{"mark":"line","label":"Their posterior","x":[0.0,0.00833333,0.0166667,0.025,0.0333333,0.0416667,0.05,0.0583333,0.0666667,0.075,0.0833333,0.0916667,0.1,0.108333,0.116667,0.125,0.133333,0.141667,0.15,0.158333,0.166667,0.175,0.183333,0.191667,0.2,0.208333,0.216667,0.225,0.233333,0.241667,0.25,0.258333,0.266667,0.275,0.283333,0.291667,0.3,0.308333,0.316667,0.325,0.333333,0.341667,0.35,0.358333,0.366667,0.375,0.383333,0.391667,0.4,0.408333,0.416667,0.425,0.433333,0.441667,0.45,0.458333,0.466667,0.475,0.483333,0.491667,0.5,0.508333,0.516667,0.525,0.533333,0.541667,0.55,0.558333,0.566667,0.575,0.583333,0.591667,0.6,0.608333,0.616667,0.625,0.633333,0.641667,0.65,0.658333,0.666667,0.675,0.683333,0.691667,0.7,0.708333,0.716667,0.725,0.733333,0.741667,0.75,0.758333,0.766667,0.775,0.783333,0.791667,0.8,0.808333,0.816667,0.825,0.833333,0.841667,0.85,0.858333,0.866667,0.875,0.883333,0.891667,0.9,0.908333,0.916667,0.925,0.933333,0.941667,0.95,0.958333,0.966667,0.975,0.983333,0.991667,1.0],"y":[0.0,1.98872e-12,9.1243e-10,3.1403e-08,3.74074e-07,2.49038e-06,1.14706e-05,4.09606e-05,0.000121369,0.000311778,0.000715432,0.00149811,0.00290806,0.00529594,0.00913255,0.0150226,0.0237125,0.0360901,0.0531763,0.0761069,0.106104,0.144442,0.192401,0.251216,0.322026,0.405817,0.503368,0.615199,0.741528,0.882234,1.03683,1.20445,1.38385,1.5734,1.77114,1.9748,2.18181,2.38943,2.59475,2.7948,2.98657,3.16716,3.33378,3.48385,3.61505,3.7254,3.81326,3.87741,3.91703,3.93176,3.92164,3.88717,3.82921,3.74903,3.6482,3.52859,3.39231,3.24164,3.07898,2.90683,2.72767,2.54395,2.35805,2.17221,1.98851,1.80883,1.63485,1.46799,1.30945,1.16016,1.02084,0.891945,0.773735,0.666257,0.569378,0.482812,0.406135,0.338821,0.280257,0.229772,0.186661,0.1502,0.119667,0.0943602,0.0736054,0.05677,0.0432689,0.03257,0.0241968,0.0177287,0.0128004,0.00909935,0.00636222,0.00437058,0.00294624,0.00194624,0.00125791,0.000794093,0.000488645,0.000292436,0.000169767,9.53132e-05,5.15713e-05,2.67815e-05,1.32838e-05,6.25682e-06,2.77895e-06,1.15393e-06,4.43235e-07,1.55384e-07,4.8865e-08,1.34748e-08,3.15934e-09,6.03176e-10,8.80184e-11,8.89927e-12,5.2889e-13,1.35742e-14,7.52994e-17,9.91714e-21,0.0],"faint":false},{"mark":"rule","label":"Their posterior","x":0.416667,"y":null},{"mark":"points","label":"Prior mean","x":[0.2],"y":[0.0],"highlight":true},{"mark":"points","label":"Data''s fraction","x":[0.571429],"y":[0.0],"highlight":false}]}}}');
INSERT INTO "snapshots" VALUES(10,'922a305b4f960ec1718dd31f20c4936c536c4396da152e349cdc20275688cc49','{"version":1,"title":"A perfect short record against a good long one","item":{"prompt":"Two code models are given test prompts. Each model\npasses tests independently, at an unknown rate of its own. Your prior for each rate is\n$\\mathrm{Beta}(1, 3)$.\n\n| Model | Tests | Passes |\n| --- | --- | --- |\n| New | $2$ | $2$ |\n| Old | $41$ | $34$ |","parts":[{"name":"new","prompt":"What is the posterior mean of the new model''s rate?","answer":{"kind":"number","key":"1/2","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"1","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/4","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"old","prompt":"What is the posterior mean of the old model''s rate?","answer":{"kind":"number","key":"7/9","rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":"34/41","feedback":"That is the data alone. Add the prior''s counts.","may_coincide":false},{"name":"ignores-data","value":"1/4","feedback":"That is the prior''s mean. Add the results to its counts.","may_coincide":false}]},"weight":"1","carried":null},{"name":"run","prompt":"You go on testing only the new model, and it keeps passing. After how many more tests is its posterior mean first above the old model''s?","answer":{"kind":"integer","key":"8","mistakes":[{"name":"ignores-prior","value":"0","feedback":"Its raw fraction is already higher, but its posterior mean is not.","may_coincide":false},{"name":"rounds-down","value":"7","feedback":"After that many, the new model''s posterior mean is still just below.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Update each model on its own. The prior''s counts matter far more beside a small sample.","After $m$ more passes, the top and the bottom of the new model''s fraction have both grown by $m$."],"solution":"Add each model''s results to the prior''s counts:\n\n$$\\text{new} = \\frac{1 + 2}{1 + 3 + 2} = 0.5$$\n\n$$\\text{old} = \\frac{1 + 34}{1 + 3 + 41} \\approx 0.7778$$\n\nThe new model has never failed, but 2 tests are too few to move it far from the prior: $0.5$\nis below $0.778$. After $m$ more passes, it is ahead if\n\n$$\\frac{3 + m}{6 + m} > 0.7778$$\n\nThe two sides are equal at $m = 7.5$, so it takes 8 more passes.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(11,'54d97cb8a17eba6926b13deeaf375d97794e2ebff52e688eda8ea5ca1a0500f6','{"version":1,"title":"A half-width from a file of held-out cases","item":{"prompt":"A model predicts how many minutes a training job will take. The file has simulated results for 85 held-out\njobs, which are exchangeable with new ones. Open it in a spreadsheet or a notebook.\n\nA split conformal interval is the prediction plus or minus one of these jobs'' absolute errors. What is the\nsmallest such half-width that is guaranteed to cover a new job with probability at least $0.95$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"166/5","unit":"min","rtol":"0","atol":"1/20","mistakes":[{"name":"keeps-signs","value":"131/5","feedback":"Take the absolute value of each error before you sort them.","may_coincide":false},{"name":"one-rank-low","value":"137/5","feedback":"That is one rank too low. Count the new case too, and round up.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up.","Make a column of absolute errors. In a spreadsheet, `SMALL(column, k)` gives rank $k$."],"solution":"A new residual is equally likely to take any of 86 places among the 85 known ones, so rank $k$ covers it with probability $k / 86$. That must reach $0.95$, so round up:\n\n$$k = \\lceil 86 \\times 0.95 \\rceil = \\lceil 81.7 \\rceil = 82$$\n\nSort the absolute errors from the smallest. Those of rank 81, 82 and 83 are\n$27.4$, $33.2$ and $35.9$, so the half-width is\n$33.2$ minutes.","figure":null,"reveal":null,"files":[{"kind":"data","name":"jobs.csv","description":"85 rows of predicted, actual","digest":"3d7cd79b27dee4a44452585e049c708dcd9fb8792af8617697910a268ec21a2f"}]}}');
INSERT INTO "snapshots" VALUES(12,'e91af3cce9831827cae5d400225aab6f82f01b98dd88fdba7d1534a31a1f8f5e','{"version":1,"title":"An interval from a list of residuals","item":{"prompt":"A model predicts a server''s latency on a request. To calibrate it, you record its absolute residuals on 5 held-out requests, which are exchangeable with new ones. You allow a miss rate of $\\alpha = 0.2$. The residuals are $2.4$, $0.9$, $2.1$, $1.5$, $1.1$.\n\nA split conformal interval is the prediction plus or minus the $k$-th smallest of these residuals, where $k$ is the lowest rank at which the interval covers a new case with probability at least $1 - \\alpha$. If no rank does, the interval runs from minus infinity to infinity.\n\nFor a new case the model predicts $7$. What is the interval?","parts":[{"name":"answer","prompt":"","answer":{"kind":"interval","low":"23/5","high":"47/5","rtol":"0","atol":"1/100","mistakes":[{"name":"omits-the-new-case","value":["49/10","91/10"],"feedback":"The new case takes a place in the ranking too, so there is one more place than there are residuals.","may_coincide":false},{"name":"full-width-for-half","value":["29/5","41/5"],"feedback":"An error can go either way, so use the whole residual on each side.","may_coincide":false},{"name":"skips-sorting","value":["59/10","81/10"],"feedback":"Sort the residuals before you count up to rank $k$.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the residuals, and work out which of them you need.","The rank is $k = \\lceil (n + 1)(1 - \\alpha) \\rceil$ for $n$ residuals, where the brackets round up."],"solution":"A new residual is equally likely to take any of 6 places among the 5 known ones, so rank $k$ covers it with probability $k / 6$. That must reach $0.8$, so round up:\n\n$$k = \\lceil 6 \\times 0.8 \\rceil = \\lceil 4.8 \\rceil = 5$$\n\nIn order, the residuals are $0.9$, $1.1$, $1.5$, $2.1$, $2.4$. Rank 5 is $2.4$, so the interval is\n\n$$7 \\pm 2.4 = [4.6,\\; 9.4]$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(13,'fc687c158cea20f1fdeb4570d677a61f75d6468e5b1e4de018a668c732e6af18','{"version":1,"title":"Mark a limit that you can promise","item":{"prompt":"A model predicts the mark that an essay will earn. The bars show the size of its errors on 14 essays that it was not trained on,\nfrom smallest to largest.\n\nOne more case will come from the same source. You want to promise that its error will stay within a limit,\nwith probability at least **70%**. Mark the lowest limit that keeps this promise. It is the top of\none of the bars or, if none is tall enough, the zone for infinity.","parts":[{"name":"answer","prompt":"","answer":{"kind":"position","key":7.5,"among":[0.6,1.4,1.9,2.8,3.4,4.3,4.9,5.5,6.1,6.9,7.5,8.0,9.3,10.7,"inf"],"axis":"y","features":[{"measure":"place","within":0.0,"weight":1.0,"feedback":""}],"start":0.6,"axes":{"x":[0.4,15.6,false],"y":[0.0,13.91,false]},"mistakes":[{"name":"leaves-out-new-case","value":6.9,"feedback":"That covers 10 of the 14 old errors. With the new one there are 15, and 10 of 15 is less than 70%.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Sort the new error in among the old ones. It is equally likely to take any of 15 places.","A limit at bar number $k$ covers $k$ of those 15 places."],"solution":"These errors are called **residuals**, and the miss rate that you allow is $\\alpha = 0.3$.\n\nA new residual is equally likely to take any of 15 places among the 14 known ones, so rank $k$ covers it with probability $k / 15$. That must reach $0.7$, so round up:\n\n$$k = \\lceil 15 \\times 0.7 \\rceil = \\lceil 10.5 \\rceil = 11$$\n\nSo the limit is the top of bar 11. The prediction plus or minus this limit is a **conformal interval**.","figure":{"title":"14 errors, sorted","x_label":"Rank","y_label":"Size of the error","description":"The errors are 0.6, 1.4, 1.9, 2.8, 3.4, 4.3, 4.9, 5.5, 6.1, 6.9, 7.5, 8, 9.3, 10.7. Above them is a zone for infinity.","x_range":[0.4,15.6],"y_range":[0.0,13.91],"log_x":false,"log_y":false,"marks":[{"mark":"bars","label":"Errors","x":[1.0,2.0,3.0,4.0,5.0,6.0,7.0,8.0,9.0,10.0,11.0,12.0,13.0,14.0],"y":[0.6,1.4,1.9,2.8,3.4,4.3,4.9,5.5,6.1,6.9,7.5,8.0,9.3,10.7],"base":null,"width":0.8},{"mark":"band","label":"Infinity","x":[0.0,16.0],"low":[12.519,12.519],"high":[13.91,13.91]}]},"reveal":{"outcome":"A new error can fall into 15 equally likely places among the old ones. Bar number 11 covers 11 of those places, which is 73.3%. It is the first to reach 70%.","illustration":null,"settings":{"n":14,"alpha":{"fraction":"3/10"}},"marks":[{"mark":"bars","label":"Rank 11","x":[11.0],"y":[7.5],"base":null,"width":0.8},{"mark":"rule","label":"Rank 11","x":null,"y":7.5}]}}}');
INSERT INTO "snapshots" VALUES(14,'3ba4c3ea094a76a6bc2a98b1132cee201a54885f3b759ce3be00fdfe65adba23','{"version":1,"title":"The steps of a split conformal interval","item":{"prompt":"You have 588 labelled cases, and want an interval for the time of a delivery that covers a new\ncase with probability at least 85%, whatever the model.\n\nWhich steps give the narrowest split conformal interval that does so, and in what order?","parts":[{"name":"answer","prompt":"","answer":{"kind":"ordering","steps":[["Split the cases at random: 500 for training and 88 for calibration"],["Fit the model to the training cases"],["Find the absolute error on each calibration case"],["Let $q$ be the error of rank 76, counting from the smallest"],["For a new case, report the prediction $\\pm\\, q$"]],"distractors":["Find the absolute error on each training case","Fit the model to all the cases","Let $q$ be the error of rank 77, counting from the smallest"],"_shown":["Find the absolute error on each training case","Fit the model to the training cases","Find the absolute error on each calibration case","Split the cases at random: 500 for training and 88 for calibration","Let $q$ be the error of rank 76, counting from the smallest","Let $q$ be the error of rank 77, counting from the smallest","Fit the model to all the cases","For a new case, report the prediction $\\pm\\, q$"],"mistakes":[{"name":"calibrates-on-training","value":["Find the absolute error on each training case"],"feedback":"The model has seen those cases, so their errors are too small.","may_coincide":false},{"name":"one-rank-high","value":["Let $q$ be the error of rank 77, counting from the smallest"],"feedback":"That rank covers, but a lower one does too, and is narrower.","may_coincide":false},{"name":"fits-on-calibration","value":["Fit the model to all the cases"],"feedback":"Calibration cases must be as unseen by the model as a new case is.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["The guarantee needs the model to treat the calibration cases just as it treats a new one.","With $n$ calibration cases, the rank is $n + 1$ times the coverage, rounded up."],"solution":"Split first, and fit to the training cases alone. The 88 calibration errors and a new case''s error are then\nexchangeable, so the new one is equally likely to have any of the 89 ranks. Errors on cases that the\nmodel was fitted to would be too small.\n\nThe rank is $\\lceil 89 \\times 0.85 \\rceil = 76$, which covers with probability\n$76/89 \\approx 0.8539$. Rank 75 would cover with probability\n$75/89 \\approx 0.8427$, which is too little, and rank 77\nwould widen the interval needlessly.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(15,'460cb5ce6cbcd440f24de5492a152cb832fd2dea683c17432ac8cd56b32414a3','{"version":1,"title":"Which models have evidence in closed form?","item":{"prompt":"You want each model''s evidence, the likelihood averaged over the prior, with no grid and no sampling. Each\nline gives a prior and how the data arise. Wherever noise is normal, its variance is known.\n\nWhich of these are conjugate pairs, and so have their evidence in closed form for any data?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["A Gamma prior on a failure rate, with exponential waiting times","A normal prior on a mean, with normal values","A normal prior on a cubic''s coefficients, with normal noise","A Gamma prior on a Poisson mean, with counts of failures"],"options":["A Gamma prior on a failure rate, with exponential waiting times","A normal prior on a mean, with normal values","A normal prior on a deep tanh decoder''s input, with normal noise on its output","A normal prior on a cubic''s coefficients, with normal noise","A Gamma prior on a Poisson mean, with counts of failures"],"shuffle":true,"mistakes":[{"name":"normal-is-always-conjugate","value":"A normal prior on a deep tanh decoder''s input, with normal noise on its output","feedback":"A normal prior on a deep tanh decoder''s input, with normal noise on its output: not conjugate. The output is not linear in the unknown input.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A normal prior on a mean, with normal values","feedback":"A normal prior on a mean, with normal values: conjugate too. The posterior is normal.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A normal prior on a cubic''s coefficients, with normal noise","feedback":"A normal prior on a cubic''s coefficients, with normal noise: conjugate too. The curve is linear in its coefficients, so the posterior is normal.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A Gamma prior on a failure rate, with exponential waiting times","feedback":"A Gamma prior on a failure rate, with exponential waiting times: conjugate too. The posterior is a Gamma.","may_coincide":false},{"name":"misses-conjugate-pair","value":"A Gamma prior on a Poisson mean, with counts of failures","feedback":"A Gamma prior on a Poisson mean, with counts of failures: conjugate too. The posterior is a Gamma.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Read the likelihood as a function of the unknown. Does it have the same form as the prior?","A normal prior stays normal when the noise is normal and the prediction is linear in the unknowns."],"solution":"When prior times likelihood stays in the prior''s family, the area under it is known: that area is the evidence.\n\n- A normal prior on a mean, with normal values: **yes**. The posterior is normal.\n- A normal prior on a cubic''s coefficients, with normal noise: **yes**. The curve is linear in its coefficients, so the posterior is normal.\n- A Gamma prior on a failure rate, with exponential waiting times: **yes**. The posterior is a Gamma.\n- A Gamma prior on a Poisson mean, with counts of failures: **yes**. The posterior is a Gamma.\n- A normal prior on a deep tanh decoder''s input, with normal noise on its output: **no**. The output is not linear in the unknown input.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(16,'ff306562c64b53c46b1e880f884f141fbe8e891dc41a812efcb83c11934c49ff','{"version":1,"title":"The posterior of a normal mean","item":{"prompt":"Your prior for the true effect of a new system prompt on a model''s score is normal, with mean $-1$ and variance 2. Each evaluation measures that effect with independent normal noise of variance 4. You run 7 evaluations, and they average $5$.\n\nGive the mean and the variance, in that order, of your posterior for the true effect.","parts":[{"name":"answer","prompt":"","answer":{"kind":"vector","keys":["11/3","4/9"],"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-sample-size","value":["1","4/3"],"feedback":"That is the update for one evaluation. An average of several is more precise.","may_coincide":false},{"name":"ignores-prior","value":["5","4/7"],"feedback":"That uses the evaluations alone. The prior adds its own precision, and pulls on the mean.","may_coincide":false},{"name":"swaps-weights","value":["1/3","4/9"],"feedback":"The variance is right. In the mean, the more precise source gets the larger weight.","may_coincide":false},{"name":"precision-for-variance","value":["11/3","9/4"],"feedback":"The mean is right. The second number is the precision, 1 over the variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Work with precisions, each 1 over a variance. Every evaluation adds its own to the prior''s.","The posterior mean weights the prior mean and the average by their shares of the total precision."],"solution":"A precision is 1 over a variance. The prior''s is $\\frac{1}{2}$, and the data''s is the number of evaluations over the noise variance, $\\frac{7}{4}$. Precisions add:\n\n$$\\text{variance} = \\left(\\frac{1}{2} + \\frac{7}{4}\\right)^{-1} \\approx 0.4444$$\n\nThe posterior mean weights the prior mean and the data by their shares of the total precision:\n\n$$\\frac{2}{9} \\times (-1) + \\frac{7}{9} \\times 5 \\approx 3.667$$","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(17,'b371ffcca73b03f483ecd4b7384262e8957f455f9b844eec37c1aad92c81c263','{"version":1,"title":"The chance that a thinned network still sees its input","item":{"prompt":"This pruned network is trained with dropout. On each pass, every unit in layer 1 is dropped with probability\n$0.7$ and every unit in layer 2 with probability $0.4$, all independently. Each\npass thus draws one thinned network.\n\nWhat is the probability that the thinned network still has a path from its input to its output?","parts":[{"name":"answer","prompt":"","answer":{"kind":"number","key":"189/500","rtol":"1/100","atol":"0","mistakes":[{"name":"independent-paths","value":"56079/125000","feedback":"The three paths are not independent: two of them share A, and two share D.","may_coincide":false},{"name":"fully-connected","value":"1071/2500","feedback":"A unit left in each layer is not enough, because B does not feed C.","may_coincide":false},{"name":"keeps-at-drop-rate","value":"133/250","feedback":"The rates are for dropping, not keeping.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Take two cases: A is kept, or A is dropped.","With A, either unit of layer 2 will do. Without A, only one path is left."],"solution":"If A is kept, the output is reached unless both C and D are dropped, so with probability\n$1 - 0.4^2 = 0.84$. If A is dropped, both B and D must be kept.\n\n$$0.3 \\times 0.84 + 0.7 \\times 0.3 \\times 0.6$$\n\nSo the probability is $p = 0.378$. The other thinned networks give one output whatever the input, and\ndropout''s average over networks includes them too.","figure":null,"reveal":null,"files":[{"kind":"picture","name":"picture-584f7e32f0f2.svg","description":"A network with two hidden layers. The input feeds A and B, in layer 1. A feeds both C and D, in layer 2, but B feeds only D. C and D feed the output.","digest":"584f7e32f0f298cbfcd6213f8b1c7fbfeb5c1482454bb2efd3679948b330748d"}]}}');
INSERT INTO "snapshots" VALUES(18,'ebc5fddaadd6f9aa6fa2bc0bc353c067e8c947da3450c88d9ebf69a793e177de','{"version":1,"title":"Draw the band of uncertainty","item":{"prompt":"A Gaussian process describes a reward against a sampling setting. Before any data, its grey band of two standard\ndeviations reaches 2 either side of 0. Its length-scale is 1.5: the curve''s values\nstay alike over about that distance. You then make four observations, each with noise of standard\ndeviation 0.1.\n\nThe line is the new mean. How wide is the band round it now? Draw it at $x = 1$, $7.5$ and\n$9.5$.","parts":[{"name":"answer","prompt":"","answer":{"kind":"heights","x":[1.0,7.5,9.5],"around":[-0.00715431,0.751761,0.560158],"y":[1.99951,0.756865,0.191123],"features":[{"measure":"order","weight":1.0,"feedback":""},{"measure":"height","within":0.4,"weight":2.0,"feedback":""}],"start":[2.0,2.0,2.0],"axes":{"x":[0.0,10.0,false],"y":[-3.0,3.0,false]},"mistakes":[{"name":"one-width-everywhere","value":[0.4,0.4,0.4],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.1,1.1,1.1],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false},{"name":"one-width-everywhere","value":[1.8,1.8,1.8],"feedback":"An observation tells you about the curve near it, and little about the curve far away.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["At an observation, only its noise leaves you in doubt.","Several length-scales from every observation, the data say nothing. What is left?"],"solution":"The band reaches two posterior standard deviations either side of the mean.\n\n\n| Where | Setting | Reach |\n| --- | --- | --- |\n| Far away | $1$ | $2.00$ |\n| In the gap | $7.5$ | $0.76$ |\n| At an observation | $9.5$ | $0.19$ |\n\n\nAt an observation, the reach is a little under twice the noise. In the gap, the observations on both sides\nstill help. Several length-scales away they no longer do, and the band is the prior''s again.","figure":{"title":"Four observations, and the band before them","x_label":"Setting x","y_label":"Response","description":"The prior''s band runs from \u22122 to 2. The observations are at x = 5.5, 6, 9, 9.5.","x_range":[0.0,10.0],"y_range":[-3.0,3.0],"log_x":false,"log_y":false,"marks":[{"mark":"band","label":"","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0,-2.0],"high":[2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0]},{"mark":"line","label":"New mean","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"y":[-0.000855775,-0.00126003,-0.00183107,-0.00262612,-0.0037169,-0.00519129,-0.00715431,-0.00972796,-0.0130497,-0.0172685,-0.0225394,-0.0290136,-0.0368274,-0.0460866,-0.0568498,-0.0691087,-0.0827689,-0.0976319,-0.11338,-0.129566,-0.145614,-0.16082,-0.174377,-0.185395,-0.192946,-0.196101,-0.193987,-0.185832,-0.171019,-0.149122,-0.119937,-0.0835011,-0.0400896,0.00979233,0.0654368,0.125966,0.19037,0.257545,0.326327,0.395522,0.463919,0.530306,0.593475,0.652227,0.705375,0.751761,0.790278,0.819906,0.839755,0.849122,0.847546,0.834862,0.811242,0.777224,0.733713,0.681961,0.623517,0.560158,0.4938,0.426395,0.359838],"faint":false},{"mark":"points","label":"Observations","x":[5.5,6.0,9.0,9.5],"y":[0.0,0.2,0.75,0.55],"highlight":false}]},"reveal":{"outcome":"The band pinches at the data, swells in the gap, and far away is as wide as the prior''s.","illustration":"gaussian-process-clusters","settings":{"length_scale":1.5,"noise_sd":0.1,"x":[5.5,6.0,9.0,9.5],"y":[0.0,0.2,0.75,0.55]},"marks":[{"mark":"band","label":"Posterior band","x":[0.0,0.166667,0.333333,0.5,0.666667,0.833333,1.0,1.16667,1.33333,1.5,1.66667,1.83333,2.0,2.16667,2.33333,2.5,2.66667,2.83333,3.0,3.16667,3.33333,3.5,3.66667,3.83333,4.0,4.16667,4.33333,4.5,4.66667,4.83333,5.0,5.16667,5.33333,5.5,5.66667,5.83333,6.0,6.16667,6.33333,6.5,6.66667,6.83333,7.0,7.16667,7.33333,7.5,7.66667,7.83333,8.0,8.16667,8.33333,8.5,8.66667,8.83333,9.0,9.16667,9.33333,9.5,9.66667,9.83333,10.0],"low":[-2.00085,-2.00125,-2.0018,-2.00256,-2.00359,-2.00493,-2.00666,-2.00881,-2.01139,-2.01435,-2.01752,-2.02062,-2.02315,-2.02437,-2.02325,-2.01846,-2.00833,-1.99093,-1.96415,-1.9258,-1.87382,-1.80646,-1.72249,-1.62141,-1.50363,-1.37052,-1.22451,-1.06895,-0.907967,-0.746142,-0.588176,-0.43852,-0.30131,-0.181331,-0.0866796,-0.027136,-0.000421562,0.0050246,-0.00260366,-0.0179687,-0.0361226,-0.0519462,-0.0604582,-0.0573387,-0.0394265,-0.00510369,0.0454768,0.11034,0.185822,0.26687,0.347505,0.421371,0.482311,0.524704,0.542922,0.528859,0.471401,0.369035,0.232579,0.0713768,-0.108401],"high":[1.99914,1.99873,1.99814,1.99731,1.99615,1.99455,1.99235,1.98936,1.98529,1.97981,1.97244,1.96259,1.94949,1.93219,1.90955,1.88024,1.84279,1.79567,1.73739,1.66667,1.58259,1.48482,1.37373,1.25062,1.11773,0.978318,0.836537,0.697288,0.565928,0.447898,0.348302,0.271517,0.221131,0.200915,0.217553,0.279068,0.381161,0.510065,0.655258,0.809012,0.96396,1.11256,1.24741,1.36179,1.45018,1.50863,1.53508,1.52947,1.49369,1.43137,1.34759,1.24835,1.14017,1.02974,0.924504,0.835063,0.775634,0.751281,0.75502,0.781414,0.828077]}]}}}');
INSERT INTO "snapshots" VALUES(19,'0672fb3f58b3529512e83eae6c267a77cbb1669f45a252295d777d581ef68b8b','{"version":1,"title":"Draw the line that the prior allows","item":{"prompt":"You predict the change in a reply''s rating, $y$, from the change in its length, $x$. The model is $y = bx$ plus independent normal noise, with no intercept.\n\nThe four points alone suggest a slope of $-0.9$, give or take 0.14. That is the maximum\nlikelihood estimate (**MLE**). Before seeing them, your normal **prior** said that the slope is $0$, give\nor take 0.22. Each fan shows its \"give or take\", which is one standard deviation.\n\nDraw the most probable line, given both. It is called the maximum a posteriori (**MAP**) estimate.","parts":[{"name":"answer","prompt":"","answer":{"kind":"curve","x":[0.0,8.0],"given":1,"y":[0.0,-5.18958],"features":[{"measure":"height","within":0.9,"weight":1.0,"feedback":"The narrower fan pulls harder."}],"start":[0.0,-7.2],"axes":{"x":[0.0,8.0,false],"y":[-10.0,10.0,false]},"mistakes":[{"name":"ignores-prior","value":[0.0,-7.2],"feedback":"That is nearly the data''s own line. The prior pulls it flatter.","may_coincide":false},{"name":"ignores-data","value":[0.0,0.0],"feedback":"That is nearly the prior''s own line. The data pull the slope away from 0.","may_coincide":true}]},"weight":"1","carried":null}],"hints":["The answer lies between the two lines. The narrower fan is surer, so it pulls harder."],"solution":"Weight each slope by one over its variance. That gives the data 72% of the weight, and the\nprior''s slope of 0 the rest. So the MAP slope is $-0.65$.\n\n**Ridge regression** gives the same line, when its penalty $\\lambda$ is the noise variance over the prior\nvariance. Here $\\lambda = 1.5^2 / 0.22^2 \\approx 46.5$, and the slope is\n\n$$\\frac{\\sum xy}{\\sum x^2 + \\lambda} = \\frac{-108}{120 + 46.5}\n\\approx -0.65$$","figure":{"title":"What the data say, and what the prior says","x_label":"Feature x","y_label":"Response y","description":"Two fans spread from the origin. At x = 8, the data''s is centred on -7.2 and the prior''s on 0.","x_range":[0.0,8.0],"y_range":[-10.0,10.0],"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Data (MLE)","x":[0.0,8.0],"y":[0.0,-7.2],"faint":false},{"mark":"band","label":"Data (MLE)","x":[0.0,8.0],"low":[0.0,-8.29545],"high":[0.0,-6.10455]},{"mark":"points","label":"Data (MLE)","x":[2.0,4.0,6.0,8.0],"y":[-0.675,-4.725,-6.525,-6.075],"highlight":false},{"mark":"line","label":"Prior","x":[0.0,8.0],"y":[0.0,0.0],"faint":false},{"mark":"band","label":"Prior","x":[0.0,8.0],"low":[0.0,-1.76],"high":[0.0,1.76]}]},"reveal":{"outcome":"The prior shrinks the slope from $-0.9$ to $-0.65$. The line ends up nearer the data, whose fan is the narrower.","illustration":"ridge-map-fans","settings":{"prior_sd":{"fraction":"11/50"},"mle":{"fraction":"-9/10"},"noise_sd":{"fraction":"3/2"}},"marks":[{"mark":"line","label":"Both (MAP)","x":[0.0,8.0],"y":[0.0,-5.18958],"faint":false}]}}}');
INSERT INTO "snapshots" VALUES(20,'26b86c853adae766a8d6b7a9a0deeb664b99e08d82006e64555fb774416689f7','{"version":1,"title":"The posterior covariance of an intercept and a slope","item":{"prompt":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point. The model is $y = a + bx$ plus normal noise of variance 0.5. Before any\ndata, $a$ and $b$ are independent and normal, each with mean 0 and variance 4.\n\nOne $y$ is then observed at each of $x = 0$, $1$ and $2$. Take the coefficients in the\norder $(a, b)$.","parts":[{"name":"precision","prompt":"What is their posterior precision matrix?","answer":{"kind":"matrix","rows":[["25/4","6"],["6","41/4"]],"by_entry":true,"rtol":"1/100","atol":"0","mistakes":[{"name":"ignores-prior","value":[["6","6"],["6","10"]],"feedback":"The prior adds its precision too.","may_coincide":false},{"name":"variance-for-precision","value":[["10","6"],["6","14"]],"feedback":"The diagonal gains the prior''s precision, which is 1 over its variance.","may_coincide":false},{"name":"ignores-noise","value":[["13/4","3"],["3","21/4"]],"feedback":"Divide the data''s part, $X^\\top X$, by the noise variance.","may_coincide":false}]},"weight":"1","carried":null},{"name":"covariance","prompt":"What is their posterior covariance matrix?","answer":{"kind":"matrix","rows":[["164/449","-96/449"],["-96/449","100/449"]],"by_entry":false,"rtol":"1/100","atol":"0","mistakes":[{"name":"inverts-each-entry","value":[["4/25","1/6"],["1/6","4/41"]],"feedback":"A matrix is not inverted entry by entry.","may_coincide":false},{"name":"keeps-off-diagonal-sign","value":[["164/449","96/449"],["96/449","100/449"]],"feedback":"In the inverse of a $2 \\times 2$ matrix, the entries off the diagonal change sign.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Precisions add. The data''s is $X^\\top X / \\sigma^2$, where each row of $X$ is $(1, x)$.","The prior''s precision is diagonal. The covariance is the inverse of the sum."],"solution":"Each row of $X$ is $(1, x)$, so $X^\\top X$ holds $n$, $\\sum x$ and $\\sum x^2$. The precision is the data''s\nplus the prior''s:\n\n$$\\frac{1}{0.5} \\begin{pmatrix}3 & 3 \\\\ 3 & 5\\end{pmatrix} + \\frac{1}{4} I = \\begin{pmatrix}6.25 & 6 \\\\ 6 & 10.25\\end{pmatrix}$$\n\nIts determinant is $\\frac{449}{16}$, and its inverse is the covariance:\n\n$$\\frac{16}{449} \\begin{pmatrix}10.25 & -6 \\\\ -6 & 6.25\\end{pmatrix} \\approx \\begin{pmatrix}0.3653 & -0.2138 \\\\ -0.2138 & 0.2227\\end{pmatrix}$$\n\nNo $y$ was needed: the observed values move the posterior, but only the inputs set its spread. The mean of\nthe $x$ values is above 0, so a larger slope needs a\nlower intercept, and the covariance of $a$ and $b$ is\nnegative.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(21,'257ea4d507f467c1735d0419bfc457a47d734c6015217d072adcacfacf3aa21a','{"version":1,"title":"Which prior drew these curves?","item":{"prompt":"Before fitting $f(x) = b_0 + b_1 x + b_2 x^2 + b_3 x^3$, you look at what your prior expects. It makes the coefficients\nindependent and normal, each with mean 0 and variance $\\tau^2$.\n\nThe figure shows three sets of simulated curves. In some order, they come from $\\tau^2 = 4$,\n$36$ and $324$. Which set comes from $\\tau^2 = 4$?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"Set C","options":["Set A","Set B","Set C"],"shuffle":false,"mistakes":[{"name":"misjudges-spread","value":"Set A","feedback":"Set A has the middle spread, so it comes from the middle variance.","may_coincide":false},{"name":"prior-variance-for-penalty","value":"Set B","feedback":"Set B has the widest spread, so it comes from the largest variance.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["What does multiplying every coefficient by 3 do to a curve?","At $x = 0$ a curve''s height is $b_0$, whose standard deviation is $\\tau$. Compare the sets there."],"solution":"A prior on coefficients is a prior on functions: scaling every coefficient scales the whole curve. At\n$x = 0$ the height is $b_0$, so for $\\tau^2 = 4$ the curves should be spread about 0\nwith a standard deviation of $\\tau = 2$. That is Set C.\n\nFrom the narrowest to the widest, the sets are Set C ($\\tau^2 = 4$), Set A ($36$) and\nSet B ($324$).","figure":{"title":"Curves from three priors","x_label":"x","y_label":"f(x)","description":"Set A runs between -12.00 and 21.60. Set B runs between -46.80 and 64.80. Set C runs between -5.20 and 7.20.","x_range":null,"y_range":null,"log_x":false,"log_y":false,"marks":[{"mark":"line","label":"Set A","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-12.0,-10.317,-8.856,-7.599,-6.528,-5.625,-4.872,-4.251,-3.744,-3.333,-3.0,-2.727,-2.496,-2.289,-2.088,-1.875,-1.632,-1.341,-0.984,-0.543,0.0,null,-4.8,-6.315,-7.512,-8.409,-9.024,-9.375,-9.48,-9.357,-9.024,-8.499,-7.8,-6.945,-5.952,-4.839,-3.624,-2.325,-0.96,0.453,1.896,3.351,4.8,null,-4.8,-1.9842,0.2544,1.9626,3.1872,3.975,4.3728,4.4274,4.1856,3.6942,3.0,2.1498,1.1904,0.1686,-0.8688,-1.875,-2.8032,-3.6066,-4.2384,-4.6518,-4.8,null,21.6,18.6162,16.1136,14.0454,12.3648,11.025,9.9792,9.1806,8.5824,8.1378,7.8,7.5222,7.2576,6.9594,6.5808,6.075,5.3952,4.4946,3.3264,1.8438,4.44089e-16,null],"faint":false},{"mark":"line","label":"Set B","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[2.22045e-15,-2.2914,-3.4992,-3.7638,-3.2256,-2.025,-0.3024,1.8018,4.1472,6.5934,9.0,11.2266,13.1328,14.5782,15.4224,15.525,14.7456,12.9438,9.9792,5.7114,-2.22045e-15,null,64.8,58.311,52.488,47.277,42.624,38.475,34.776,31.473,28.512,25.839,23.4,21.141,19.008,16.947,14.904,12.825,10.656,8.343,5.832,3.069,1.77636e-15,null,-46.8,-36.9126,-28.7568,-22.1922,-17.0784,-13.275,-10.6416,-9.0378,-8.3232,-8.3574,-9.0,-10.1106,-11.5488,-13.1742,-14.8464,-16.425,-17.7696,-18.7398,-19.1952,-18.9954,-18.0,null,-18.0,-19.107,-20.232,-21.321,-22.32,-23.175,-23.832,-24.237,-24.336,-24.075,-23.4,-22.257,-20.592,-18.351,-15.48,-11.925,-7.632,-2.547,3.384,10.215,18.0,null],"faint":false},{"mark":"line","label":"Set C","x":[-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null,-1.0,-0.9,-0.8,-0.7,-0.6,-0.5,-0.4,-0.3,-0.2,-0.1,0.0,0.1,0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,1.0,null],"y":[-5.2,-3.9014,-2.7952,-1.8658,-1.0976,-0.475,0.0176,0.3958,0.6752,0.8714,1.0,1.0766,1.1168,1.1362,1.1504,1.175,1.2256,1.3178,1.4672,1.6894,2.0,null,7.2,6.479,5.832,5.253,4.736,4.275,3.864,3.497,3.168,2.871,2.6,2.349,2.112,1.883,1.656,1.425,1.184,0.927,0.648,0.341,0.0,null,1.6,1.277,0.952,0.631,0.32,0.025,-0.248,-0.493,-0.704,-0.875,-1.0,-1.073,-1.088,-1.039,-0.92,-0.725,-0.448,-0.083,0.376,0.935,1.6,null,-3.6,-3.8546,-3.9888,-4.0182,-3.9584,-3.825,-3.6336,-3.3998,-3.1392,-2.8674,-2.6,-2.3526,-2.1408,-1.9802,-1.8864,-1.875,-1.9616,-2.1618,-2.4912,-2.9654,-3.6,null],"faint":false}]},"reveal":null}}');
INSERT INTO "snapshots" VALUES(22,'162621979ab4bdf2d769c6d4d1b30187d869797efa455f93ec9baaf6b12297c8','{"version":1,"title":"Odd or even?","item":{"prompt":"Will 68 + 53 be odd or even?","parts":[{"name":"answer","prompt":"","answer":{"kind":"choice","key":"odd","options":["even","odd","neither"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":{"outcome":"The sum came out as 121.","illustration":null,"settings":{}}}}');
INSERT INTO "snapshots" VALUES(23,'6f42c4337308ecdf20cde3ffc723485295bdfa7f547681a8e91bc01e3351709d','{"version":1,"title":"Add, then double","item":{"prompt":"Take 71 and 90.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"161","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"322","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 161 and 322.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(24,'7230e0d6512d92e91e0127d3f8b7df2ee2650f3d7347aa6ddd81236b1997af5b','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 15 + 85?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"100","mistakes":[{"name":"multiplies","value":"1275","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 100.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(25,'ef8ffde0252e16df27108af3614ab16ac03d7e0ec64c8889f86cc7ca545a1f8d','{"version":1,"title":"Which numbers divide it?","item":{"prompt":"Which of these divide 168?","parts":[{"name":"answer","prompt":"","answer":{"kind":"select-all","keys":["2","3","7"],"options":["5","2","3","7"],"shuffle":true,"mistakes":[]},"weight":"1","carried":null}],"hints":[],"solution":"","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(26,'62036dcdd808a5924695b60f0a480e0fa66eaf307dba523dcac0d2a4ff58207d','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 48 + 90?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"138","mistakes":[{"name":"multiplies","value":"4320","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 138.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(27,'a94fefb57f1eb78d23d3b8516106135db4e1b5ba1a223cb31c7901c512a39c7d','{"version":1,"title":"Add, then double","item":{"prompt":"Take 25 and 72.","parts":[{"name":"total","prompt":"The sum","answer":{"kind":"integer","key":"97","mistakes":[]},"weight":"1","carried":null},{"name":"twice","prompt":"Twice that","answer":{"kind":"integer","key":"194","mistakes":[]},"weight":"2","carried":"2*total"}],"hints":[],"solution":"They are 97 and 194.","figure":null,"reveal":null}}');
INSERT INTO "snapshots" VALUES(29,'f546596f5c245a5d840a834890141a6ecc3779384fe03ef66649ece0368b0ade','{"version":1,"title":"Add two numbers","item":{"prompt":"What is 49 + 59?","parts":[{"name":"answer","prompt":"","answer":{"kind":"integer","key":"108","mistakes":[{"name":"multiplies","value":"2891","feedback":"That is the product.","may_coincide":false}]},"weight":"1","carried":null}],"hints":["Add the tens first.","Then add the units."],"solution":"Worked out, it is 108.","figure":null,"reveal":null}}');
CREATE TABLE staged_members (
	job TEXT NOT NULL, 
	person_id INTEGER NOT NULL, 
	new BOOLEAN NOT NULL, 
	active BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	login TEXT NOT NULL, 
	email TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	lms_id TEXT NOT NULL, 
	section TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_staged_members PRIMARY KEY (job, person_id), 
	CONSTRAINT fk_staged_members_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "staged_members" VALUES('cut-short',5,1,1,'Half Way','','','','','','2027-03-01 12:00:00.000000');
CREATE TABLE staged_tasks (
	correction_id INTEGER NOT NULL, 
	task_id INTEGER NOT NULL, 
	variant_id INTEGER, 
	solved BOOLEAN NOT NULL, 
	CONSTRAINT pk_staged_tasks PRIMARY KEY (correction_id, task_id), 
	CONSTRAINT fk_staged_tasks_correction_id FOREIGN KEY(correction_id) REFERENCES corrections (id) ON DELETE CASCADE, 
	CONSTRAINT fk_staged_tasks_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE, 
	CONSTRAINT fk_staged_tasks_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "staged_tasks" VALUES(4,23,NULL,0);
CREATE TABLE tasks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	person_id INTEGER NOT NULL, 
	variant_id INTEGER NOT NULL, 
	sitting_id INTEGER, 
	points TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	hints_seen INTEGER NOT NULL, 
	served_at DATETIME NOT NULL, 
	finished_at DATETIME, question INTEGER, late_percent INTEGER, 
	CONSTRAINT fk_tasks_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_sitting_id FOREIGN KEY(sitting_id) REFERENCES sittings (id) ON DELETE CASCADE, 
	CONSTRAINT fk_tasks_variant_id FOREIGN KEY(variant_id) REFERENCES variants (id)
);
INSERT INTO "tasks" VALUES(1,2,1,NULL,'1','',1,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(2,4,2,NULL,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(3,3,3,1,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(4,3,4,1,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(5,3,5,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(6,3,6,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(7,3,7,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(8,3,8,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(9,3,9,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(10,3,10,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(11,3,11,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(12,3,12,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(13,3,13,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(14,3,14,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(15,3,15,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(16,3,16,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(17,3,17,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(18,3,18,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(19,3,19,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(20,3,20,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(21,3,21,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(22,3,22,NULL,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(23,2,24,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(24,2,23,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(25,2,25,2,'1','',0,'2027-03-01 12:00:00.000000','2027-03-01 12:00:00.000000',NULL,NULL);
INSERT INTO "tasks" VALUES(26,3,27,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(27,3,26,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(28,3,25,3,'1','',0,'2027-03-01 12:00:00.000000',NULL,NULL,NULL);
CREATE TABLE terms_log (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	quiz_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	what TEXT NOT NULL, 
	by_id INTEGER, 
	by_command BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT fk_terms_log_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_terms_log_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_terms_log_by_id FOREIGN KEY(by_id) REFERENCES people (id) ON DELETE SET NULL
);
INSERT INTO "terms_log" VALUES(1,1,3,'Set: due Tue 9 Mar 2027, 07:00 (UTC-05:00), 10 minutes more',1,0,'2027-03-01 12:00:00.000000');
CREATE TABLE throttles (
	"key" TEXT NOT NULL, 
	count INTEGER NOT NULL, 
	resets_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY ("key")
);
INSERT INTO "throttles" VALUES('047c3c2491e4b45fb1342f0838406038',2,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('988a8fc9c4929a25f0d4090fdb9b416a',2,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('77d3c89f78b60851179e80fc95d1079c',1,'2027-03-01 12:10:00.000000');
INSERT INTO "throttles" VALUES('0c121258ce540da72199d22cf153fd85',1,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('d895542e5578e560b0c3386166885ad6',1,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('eea8a7d4971fbd5d09af84c5da1cb121',20,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('e301ec473bc85e78b5aba9c2090fed23',18,'2027-03-01 12:01:00.000000');
INSERT INTO "throttles" VALUES('80e7940030d0ff9235ba2925582c42e5',1,'2027-03-01 12:10:00.000000');
CREATE TABLE variants (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	digest TEXT NOT NULL, 
	template TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	draws TEXT NOT NULL, 
	snapshot_id INTEGER NOT NULL, 
	CONSTRAINT fk_variants_snapshot_id FOREIGN KEY(snapshot_id) REFERENCES snapshots (id), 
	CONSTRAINT uq_variants_digest UNIQUE (digest)
);
INSERT INTO "variants" VALUES(1,'91d5a3cabb65152fe8b9d2dc1ba36458a4873b92ea6ff273c21f5e9fafe9f3ab','add','sums','check','{"a":62,"b":49}',1);
INSERT INTO "variants" VALUES(2,'64c596b49adf236920c8bacab5c79915c6819f0061b47aaa7e05dcc25e22c192','third','shares','check','{"n":783}',2);
INSERT INTO "variants" VALUES(3,'40bbf6dc8994d8419aa13a8d2d83f52b66c1b566fe810dceeb1a50af87cf3685','sum-parity','sums','predict','{"a":19,"b":20}',4);
INSERT INTO "variants" VALUES(4,'ed32230e52e7d2785c38a8f25b360ef22901c7419e6139fc2b9fe0575112579a','add','sums','check','{"a":66,"b":66}',3);
INSERT INTO "variants" VALUES(5,'a3f55864688efc05bf0e8f8759d7f08617afa7972de31d173005a87f3ac61292','beta-design-a-prior','beta-update','check','{"mean":{"fraction":"7/10"},"run":10,"rise":{"fraction":"1/20"},"story":["the share of patients who respond to a drug","patients","respond"]}',5);
INSERT INTO "variants" VALUES(6,'e448f5b9a2f204f72b76541c12b0419f24c62873f4cb589aea3af4e6aa98e4fa','beta-draw-belief','beta-update','predict','{"worth":20,"tries":30,"tenths_expected":4,"tenths_seen":7,"story":["does a seed from this packet sprout","seeds"]}',6);
INSERT INTO "variants" VALUES(7,'039ad37f61ff914229dca426fed7e19ce61ba4b30fab43775c807b32f1da7804','beta-mean-formula','beta-update','check','{"a":5,"b":5,"n":6,"story":["a training job finishes without diverging","run"]}',7);
INSERT INTO "variants" VALUES(8,'2df99e913d19700bf4704b5c3227a58f943578a3c0c5ccd0613bd93c50e4644d','beta-next-success','beta-update','check','{"a":2,"b":9,"n":13,"s":6,"story":["a training job finishes without diverging","run"]}',8);
INSERT INTO "variants" VALUES(9,'0cd79f0d06cc816ca1832d08220ca456a7242aadf5ad55bb20b838985aa9b811','beta-stronger-prior','beta-update','predict','{"outcome":"It falls","a":1,"b":4,"n":14,"c":2,"s":8,"story":["a chatbot answers support questions correctly","answer"]}',9);
INSERT INTO "variants" VALUES(10,'127d6e82e3acc744768d631ee26b789205fa58e3d5055c56ae5095172990ea35','beta-two-rates','beta-update','check','{"a":1,"b":3,"few":2,"many":41,"fails":7,"story":"code models"}',10);
INSERT INTO "variants" VALUES(11,'ca322201c5a75ea6a3fb205764b3363d0c3a8838219962ee23252f57ae25dc3b','conformal-from-data','conformal','check','{"n":85,"alpha":{"fraction":"1/20"},"cases":187971,"spread":15}',11);
INSERT INTO "variants" VALUES(12,'797afce2467df036837cbfe8813cebc71ef7532609e3ed4b2d6b89f98f0591f6','conformal-interval','conformal','check','{"prediction":7,"n":5,"alpha":0.2,"tenths":[24,9,21,15,11],"story":["a server''s latency on a request","requests"]}',12);
INSERT INTO "variants" VALUES(13,'3ac21b89c3796a2f6784256248022551951014199afb7af3a7139064dad1a4d3','conformal-mark-threshold','conformal','predict','{"outcome":3,"n_and_alpha":[14,{"fraction":"3/10"}],"rise_1":{"fraction":"3/5"},"rise_2":{"fraction":"4/5"},"rise_3":{"fraction":"1/2"},"rise_4":{"fraction":"9/10"},"rise_5":{"fraction":"3/5"},"rise_6":{"fraction":"9/10"},"rise_7":{"fraction":"3/5"},"rise_8":{"fraction":"3/5"},"rise_9":{"fraction":"3/5"},"rise_10":{"fraction":"4/5"},"rise_11":{"fraction":"3/5"},"rise_12":{"fraction":"1/2"},"rise_13":{"fraction":"13/10"},"rise_14":{"fraction":"7/5"},"story":["the mark that an essay will earn","essays"]}',13);
INSERT INTO "variants" VALUES(14,'e138a92fd1ece179c35618faa996390984f6bebe2f8f68cdf14fcfb2f2da5ea6','conformal-procedure','conformal','check','{"n":88,"training":500,"percent":85,"outcome":1,"story":"the time of a delivery"}',14);
INSERT INTO "variants" VALUES(15,'3746ceffd705cafe7e7de5baa3a37080916080b709edab4e993da9a6fad657c2','conjugate-closed-form','conjugate-pairs','check','{"count":4,"closed":["mean","cubic","waits","poisson"],"open":["decoder"]}',15);
INSERT INTO "variants" VALUES(16,'89ecffab3b7e4acd5ec285069d730d6327c2c682d3ceb669a3c055237f385362','conjugate-normal-posterior','conjugate-pairs','check','{"mean":-1,"variance":2,"noise":4,"count":7,"average":5,"story":"a new system prompt"}',16);
INSERT INTO "variants" VALUES(17,'738e7dc91e8991cc665aae50d4be0f2baef49de269c41dea014df2c85576dbbe','dropout-connected','deep-learning-as-bayes','check','{"drop_first":{"fraction":"7/10"},"drop_second":{"fraction":"2/5"}}',17);
INSERT INTO "variants" VALUES(18,'03fb2702979795f7a5344062089a49fc4c6938e81db5cf49335fbeed1b223a42','gp-draw-band','gaussian-process','predict','{"first":0.5,"gap":3,"seen":0.5,"mirrored":true,"left":{"fraction":"0"},"right":{"fraction":"3/4"},"length_scale":1.5,"noise_sd":0.1,"story":"a reward against a sampling setting"}',18);
INSERT INTO "variants" VALUES(19,'e29a12daf40ab533ca68e76de05b7c1c6249b738a230b66dace4f0ab63608942','ridge-draw-line','ridge-map','predict','{"sign":-1,"size":{"fraction":"9/10"},"noise_sd":{"fraction":"3/2"},"prior_sd":{"fraction":"11/50"},"story":["the change in a reply''s rating","the change in its length"]}',19);
INSERT INTO "variants" VALUES(20,'90d5076b8a76bfef90cb9e81fd04adfdd7d3a003609d657b796adf1a4dfcaa79','ridge-posterior-covariance','ridge-map','check','{"xs":[1,2,0],"noise":{"fraction":"1/2"},"prior":{"fraction":"4"},"story":"A lab models a sensor''s drift $y$ against the temperature $x$, measured from its set point."}',20);
INSERT INTO "variants" VALUES(21,'8cc10570421dfa593481f9adfece882907ddabf989302c0e66c1c624c8e40ac8','ridge-prior-curves','ridge-map','check','{"outcome":"Set C","smallest_sd":{"fraction":"2"},"degree":3,"rank":0,"others":["Set A","Set B"],"Set A, power 0":[-0.5,-1.3,0.5,1.3],"Set A, power 1":[0.5,1.3,-1.3,-0.5],"Set A, power 2":[-0.5,1.3,-1.3,0.5],"Set A, power 3":[0.5,-0.5,1.3,-1.3],"Set B, power 0":[0.5,1.3,-0.5,-1.3],"Set B, power 1":[1.3,-1.3,-0.5,0.5],"Set B, power 2":[-0.5,0.5,-1.3,1.3],"Set B, power 3":[-1.3,-0.5,1.3,0.5],"Set C, power 0":[0.5,1.3,-0.5,-1.3],"Set C, power 1":[0.5,-1.3,-0.5,1.3],"Set C, power 2":[-1.3,0.5,1.3,-0.5],"Set C, power 3":[1.3,-0.5,0.5,-1.3]}',21);
INSERT INTO "variants" VALUES(22,'4782c32d40117204c9c0e3fe64286729b1560ffe14fdba9e71f553e6dad991ed','sum-parity','sums','predict','{"a":68,"b":53}',22);
INSERT INTO "variants" VALUES(23,'955b74d7b244f3561d0a252931a0e44f3694c6635144d55b974e3aa4a807028b','add-then-double','sums','check','{"a":71,"b":90}',23);
INSERT INTO "variants" VALUES(24,'a099f43f2abb48a03e545669a46aa9db8f7998ae50c69613000cf7fb4d1eff5d','add','sums','check','{"a":15,"b":85}',24);
INSERT INTO "variants" VALUES(25,'b19b4f48e84434382db04b9ff7c3e54641b9c33238a123c0086b559b3bee6920','divisors','shares','check','{"half":84}',25);
INSERT INTO "variants" VALUES(26,'2bb63c17e14abfc3f9d8b799894a7d9f801dfb4114ec35c44a2dd44aa6b66268','add-then-double','sums','check','{"a":25,"b":72}',27);
INSERT INTO "variants" VALUES(27,'2eab412505382c54d1fef91248b5abdb1ad60cf2b395a694723cd1948404c493','add','sums','check','{"a":48,"b":90}',26);
INSERT INTO "variants" VALUES(29,'3bcfaa68ddefd2b967e965c3091b89d06ee8c834c81d8c98dfd3dcb8bcf63a82','add','sums','check','{"a":49,"b":59}',29);
CREATE TABLE votes (
	round_id INTEGER NOT NULL, 
	ballot INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	texts JSON NOT NULL, 
	at DATETIME NOT NULL, 
	task_id INTEGER, 
	CONSTRAINT pk_votes PRIMARY KEY (round_id, ballot, person_id), 
	CONSTRAINT fk_votes_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_votes_round_id FOREIGN KEY(round_id) REFERENCES rounds (id) ON DELETE CASCADE, 
	CONSTRAINT fk_votes_task_id FOREIGN KEY(task_id) REFERENCES tasks (id) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES(1,1,2,'["7"]','2027-03-01 12:00:00.000000',NULL);
CREATE INDEX ix_links_person_id ON links (person_id);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_sessions_person_id ON sessions (person_id);
CREATE INDEX ix_variants_template ON variants (template);
CREATE INDEX ix_corrections_quiz_id ON corrections (quiz_id);
CREATE INDEX ix_sittings_deadline ON sittings (deadline) WHERE handed_in_at IS NULL;
CREATE INDEX ix_sittings_person_id ON sittings (person_id);
CREATE INDEX ix_sittings_quiz_id ON sittings (quiz_id);
CREATE INDEX ix_tasks_person_id_id ON tasks (person_id, id);
CREATE INDEX ix_tasks_sitting_id ON tasks (sitting_id);
CREATE INDEX ix_tasks_variant_id ON tasks (variant_id);
CREATE INDEX ix_misreads_task_id ON misreads (task_id);
CREATE INDEX ix_grades_correction_id ON grades (correction_id);
CREATE INDEX ix_grades_response_id ON grades (response_id);
CREATE INDEX ix_staged_tasks_task_id ON staged_tasks (task_id);
CREATE INDEX ix_results_sitting_id ON results (sitting_id);
CREATE INDEX ix_results_by_student ON results (person_id, template, topic, kind, quiz_id, sitting_id, at, tried, unaided, first_right, first_score, mistake, confidence, seconds, task_id, staged_by, replaced_by);
CREATE INDEX ix_staged_members_person_id ON staged_members (person_id);
CREATE INDEX ix_identities_person_id ON identities (person_id);
CREATE INDEX ix_lti_courses_class_id ON lti_courses (class_id);
CREATE INDEX ix_lti_members_person_id ON lti_members (person_id);
CREATE INDEX ix_lti_columns_quiz_id ON lti_columns (quiz_id);
CREATE INDEX ix_lti_scores_member_id ON lti_scores (member_id);
CREATE INDEX ix_rounds_class_id ON rounds (class_id);
CREATE INDEX ix_rounds_withholds_variant_id ON rounds (withholds, variant_id);
CREATE INDEX ix_votes_person_id ON votes (person_id);
CREATE INDEX ix_votes_task_id ON votes (task_id);
CREATE INDEX ix_reteachings_class_id ON reteachings (class_id);
CREATE INDEX ix_reteachings_round_id ON reteachings (round_id);
CREATE INDEX ix_reteachings_quiz_id ON reteachings (quiz_id);
CREATE INDEX ix_terms_log_quiz_id ON terms_log (quiz_id);
CREATE INDEX ix_terms_log_person_id ON terms_log (person_id);
CREATE INDEX ix_terms_log_by_id ON terms_log (by_id);
CREATE INDEX ix_quizzes_withholds_closes_at ON quizzes (withholds, closes_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('flags',1);
INSERT INTO "sqlite_sequence" VALUES('people',5);
INSERT INTO "sqlite_sequence" VALUES('classes',2);
INSERT INTO "sqlite_sequence" VALUES('faults',1);
INSERT INTO "sqlite_sequence" VALUES('snapshots',29);
INSERT INTO "sqlite_sequence" VALUES('variants',29);
INSERT INTO "sqlite_sequence" VALUES('tasks',28);
INSERT INTO "sqlite_sequence" VALUES('responses',27);
INSERT INTO "sqlite_sequence" VALUES('grades',31);
INSERT INTO "sqlite_sequence" VALUES('misreads',1);
INSERT INTO "sqlite_sequence" VALUES('sittings',3);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
INSERT INTO "sqlite_sequence" VALUES('terms_log',1);
INSERT INTO "sqlite_sequence" VALUES('corrections',4);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
INSERT INTO "sqlite_sequence" VALUES('reteachings',1);
INSERT INTO "sqlite_sequence" VALUES('lti_keys',1);
INSERT INTO "sqlite_sequence" VALUES('lti_platforms',1);
INSERT INTO "sqlite_sequence" VALUES('lti_courses',1);
INSERT INTO "sqlite_sequence" VALUES('lti_members',1);
INSERT INTO "sqlite_sequence" VALUES('lti_columns',1);
COMMIT;
